import type { Span } from '../contract/shared.ts';

export interface Sentence extends Span {
	text: string;
}

// Intl.Segmenter breaks after "Mr." and takes quadratic time on long strings in Node 20.
const BOUNDARY =
	/[\n\r\u2028\u2029]|[。！？]+[”’」』）"]*|(?<![.!?…])[.!?…]+["'”’)\]]*(?=\s)|[!?](?=\p{sc=Han})/gu;

const TITLE =
	/(?:^|[^\p{L}])(?:Mrs?|Ms|Mx|Dr|Prof|Rev|Sen|Rep|Gov|Gen|Col|Lt|Sgt|Capt|Maj|Adm|Det|Supt|St|Mt|Ft|vs?|e\.g|i\.e|approx|\p{Lu})\.$/u;
const BEFORE_A_FIGURE =
	/\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Nos?|Rs|Fig|Vol|a\.m|p\.m)\.$/;
const LIST_MARKER = /^\s*\d{1,2}\.$/;
const INITIALISM = /\p{Lu}\.\p{Lu}\.$/u;
const OPENER = /^(?:The|He|She|It|They|But|In|This|That|We|And)\s/;

function goesOn( body: string, start: number, end: number ): boolean {
	if ( /[^.!?…"'”’)\]]/.test( body.charAt( end - 1 ) ) ) {
		return false;
	}
	const before = body.slice( Math.max( start, end - 12 ), end );
	const after = body.slice( end, end + 12 ).trimStart();
	if ( INITIALISM.test( before ) && OPENER.test( after ) ) {
		return false;
	}
	return (
		/^\p{Ll}/u.test( after ) ||
		TITLE.test( before ) ||
		LIST_MARKER.test( before ) ||
		( BEFORE_A_FIGURE.test( before ) && /^\d/.test( after ) )
	);
}

/** Splits English or Chinese text. A line break always ends a sentence. */
export function sentencesOf( body: string ): Sentence[] {
	const sentences: Sentence[] = [];
	let from = 0;
	const cutAt = ( end: number ): void => {
		const raw = body.slice( from, end );
		const text = raw.trim();
		if ( /[\p{L}\p{N}]/u.test( text ) ) {
			const start = end - raw.trimStart().length;
			sentences.push( { start, end: start + text.length, text } );
		}
		from = end;
	};
	for ( const match of body.matchAll( BOUNDARY ) ) {
		const end = match.index + match[ 0 ].length;
		if ( ! goesOn( body, from, end ) ) {
			cutAt( end );
		}
	}
	cutAt( body.length );
	return sentences;
}

export function spanOf( { start, end }: Span ): Span {
	return { start, end };
}
