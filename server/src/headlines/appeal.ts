import { scoreOf, type Ranker } from './ranker.ts';
import { framesOf, phrasesOf, tokensOf } from './wording.ts';

// Few tested headlines were longer, so nothing is known of those that are.
const LONGEST = 160;

function fragmentsOf( word: string ): string[] {
	const padded = ` ${ word } `;
	return [ 3, 4, 5 ].flatMap( ( size ) =>
		Array.from( { length: padded.length - size + 1 }, ( _, i ) =>
			padded.slice( i, i + size )
		)
	);
}

/** Every step up to a size, so that neighbouring sizes share what is learned. */
function stepsTo( size: number, name: string ): string[] {
	return Array.from(
		{ length: Math.floor( size ) },
		( _, i ) => `${ name } ${ i }`
	);
}

/** Training and scoring both use this one list. The letter before a feature names its family in server/train/appeal.py. */
export function appealFeatures( headline: string ): string[] {
	const tokens = tokensOf( headline );
	const words = tokens.filter( ( token ) => /^[a-z']+$/.test( token ) );
	const families = {
		w: tokens,
		p: phrasesOf( tokens, [ 2 ] ),
		t: phrasesOf( tokens, [ 3 ] ),
		n: tokens.flatMap( ( token, i ) =>
			tokens
				.slice( i + 2, i + 5 )
				.map( ( near ) => `${ token } ${ near }` )
		),
		f: framesOf( tokens ),
		c: words.flatMap( fragmentsOf ),
		s: [
			...stepsTo( tokens.length / 3, 'tokens' ),
			...stepsTo(
				Math.min( LONGEST, tokens.join( ' ' ).length ) / 10,
				'letters'
			),
			...stepsTo(
				words.filter( ( word ) => word.length > 8 ).length,
				'long words'
			),
		],
	};
	return Object.entries( families ).flatMap( ( [ family, features ] ) =>
		[ ...new Set( features ) ].map( ( feature ) => family + feature )
	);
}

/** Between 0 and 1, in any case. It means something only beside another headline's. */
export function appealOf( headline: string, ranker: Ranker ): number {
	const score = scoreOf( appealFeatures( headline ), ranker );
	return Math.round( 1000 / ( 1 + Math.exp( -score ) ) ) / 1000;
}
