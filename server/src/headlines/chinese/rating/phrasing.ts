/** What the rankers of models/extracts-zh see of one clause: its words, and nothing of its article. */
import type { Ranker } from '../../ranker.ts';
import type { Word } from '../words.ts';

/** Whether a clause reads like a headline, and whether it is the kind that one is made from. */
export type PhrasingRankers = Record< 'form' | 'relevance', Ranker >;

export function phrasingFeatures( words: Word[] ): string[] {
	const keys = words.map( ( { key, tag } ) =>
		/^(?:figure|latin|term|title)$/.test( tag ) ? tag : key
	);
	const tags = [ '^', ...words.map( ( { tag } ) => tag ), '$' ];
	return [
		...keys,
		...tags.slice( 1 ).map( ( tag, at ) => `${ tags[ at ] } ${ tag }` ),
		`^${ keys[ 0 ] }`,
		`^${ keys[ 0 ]?.[ 0 ] }…`,
		tags.slice( 0, 3 ).join( ' ' ),
		`${ keys.at( -1 ) }$`,
		`…${ keys.at( -1 )?.at( -1 ) }$`,
		tags.slice( -3 ).join( ' ' ),
	];
}
