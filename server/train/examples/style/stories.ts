/** The model-written headlines in server/train/data, by story. */
import type {
	ForwardReference,
	Language,
} from '../../../src/contract/shared.ts';
import { isHeldOut, unmarked } from '../../../src/training/examples/claims.ts';
import { readWritten } from '../../../src/training/examples/written.ts';
import { readRewrites } from '../rewrites.ts';

export interface Typed {
	headline: string;
	types: ForwardReference[];
}

export interface Story {
	/** `written` stories are invented, and `rewrites` are of real articles. */
	source: 'written' | 'rewrites';
	heldOut: boolean;
	/** With the dishonest ones. */
	headlines: Typed[];
	plain: string[];
	teasers: Typed[];
}

function storyOf(
	source: Story[ 'source' ],
	heldOut: boolean,
	rows: { kind: string; text: string; types?: ForwardReference[] }[]
): Story {
	const headlines = rows.map( ( { kind, text, types = [] } ) => ( {
		kind,
		headline: unmarked( text ),
		types,
	} ) );
	return {
		source,
		heldOut,
		headlines,
		plain: headlines
			.filter( ( { kind } ) => kind === 'plain' || kind === 'number' )
			.map( ( { headline } ) => headline ),
		teasers: headlines.filter( ( { kind } ) => kind === 'teaser' ),
	};
}

export function readStories( lang: Language ): Story[] {
	return [
		...readWritten( lang ).map( ( { sentences, headlines } ) =>
			storyOf( 'written', isHeldOut( sentences.join( ' ' ) ), headlines )
		),
		...[ ...readRewrites( lang ) ].map( ( [ id, rewrites ] ) =>
			storyOf(
				'rewrites',
				isHeldOut( id ),
				rewrites.map( ( row ) => ( { ...row, kind: row.style } ) )
			)
		),
	];
}
