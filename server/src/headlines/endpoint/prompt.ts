import type { ForwardReference } from '../../contract/shared.ts';
import type { Style } from '../../contract/suggest.ts';
import { evidenceFor } from '../../faithfulness/evidence.ts';
import type { Brief } from '../writer.ts';
import type { Message } from './chat.ts';
import { scriptOf } from './script.ts';
import { WORDING } from './wording.ts';

// In characters. With the reply, either fits the 4,096 tokens that a small server allows.
const LONGEST_ARTICLE = { en: 4_000, zh: 1_200 };
const MOST_SEEN = 10;
const LONGEST_SEEN = 100;

// What could close our tag, or pass for one of a chat template's own.
const TAG = /<(?=[|｜/\p{L}])|\[(?=\/?[A-Z_]{4,}\])/gu;

export interface Order {
	style: Style;
	count: number;
	types: ForwardReference[];
	seen: string[];
}

/** The opening, and the sentences behind a headline being reworked, wherever they stand. */
export function excerptOf( { story, headline }: Brief ): string {
	const passages = story.passages();
	const behind = headline ? evidenceFor( headline, passages, 2 ) : [];
	let room = LONGEST_ARTICLE[ story.lang ];
	return [ ...new Set( [ ...behind, ...passages.all ] ) ]
		.filter( ( { text } ) => ( room -= text.length + 1 ) >= 0 )
		.sort( ( a, b ) => a.start - b.start )
		.map( ( { text } ) => text )
		.join( ' ' );
}

function tagged( tag: string, text: string ): string {
	return text && `<${ tag }>\n${ text.replace( TAG, '‹' ) }\n</${ tag }>`;
}

/** The article comes first, so that an endpoint reads it once for all the styles. */
export function messagesFor(
	brief: Brief,
	{ style, count, types, seen }: Order
): Message[] {
	const { story, headline = '', maxLength } = brief;
	const wording = WORDING[ story.lang ];
	const article = excerptOf( brief );
	const recent = seen
		.filter( ( one ) => one.length <= LONGEST_SEEN )
		.slice( -MOST_SEEN );
	const parts = [
		tagged( 'article', article ),
		tagged( 'draft', headline ),
		tagged( 'seen', recent.join( '\n' ) ),
		wording.task( count, maxLength, scriptOf( article ) ),
		wording.styles[ style ],
		...types.map( ( type ) => `- ${ wording.types[ type ] }` ),
		headline && wording.rework,
		recent.length > 0 && wording.seen,
		wording.format,
	];
	return [
		{ role: 'system', content: wording.role },
		{ role: 'user', content: parts.filter( Boolean ).join( '\n' ) },
	];
}
