import type { Passage } from '../../faithfulness/evidence.ts';
import type { Quantity } from '../../numbers/index.ts';
import { scoreOf } from '../ranker.ts';
import type { Brief } from '../writer.ts';
import { categoryControl } from './controls.ts';
import type { Angle } from './drafting.ts';
import { figuresOf } from './figures.ts';
import type { Reading } from './reading.ts';

const FIGURES = 3;
// Of the merit of a headline on a later sentence: the story's heart comes first.
const ASIDE = -0.2;

export function mainAngles( { draft }: Reading ): Angle[] {
	return draft
		? [
				{
					controls: [ 'plain', 'written', 'rework' ],
					focus: draft,
					beams: 4,
				},
				{
					controls: [ 'plain', 'written', 'rework', 'short' ],
					focus: draft,
					beams: 2,
				},
				{ controls: [ 'plain', 'written' ], beams: 2 },
		  ]
		: [
				{ controls: [ 'plain', 'written' ], beams: 4 },
				{ controls: [ 'plain', 'written', 'short' ], beams: 2 },
				{ controls: [ 'plain', 'published' ], beams: 2 },
		  ];
}

export function sideAngles( reading: Reading, passages: Passage[] ): Angle[] {
	return passages.map( ( passage ) => ( {
		controls: [ 'plain', 'written' ],
		focus: reading.locate( passage ),
		beams: 2,
		bonus: ASIDE,
	} ) );
}

/** As the article has it, and as a headline might start it: $150 for "$150,000", and 3 for "third". */
function spellingsOf( { text, value, scale }: Quantity ): string[] {
	const digits = /\d/.test( text ) ? text : String( value / scale );
	const short = digits.replace( /(?<=\d),\d.*/, '' );
	return [ digits, short, short.replace( /^\D+/, '' ) ];
}

/** A headline on each of the figures that an editor would most likely pick. */
export function numberAngles(
	reading: Reading,
	{ story, engine }: Brief
): Angle[] {
	const ranked = figuresOf( story )
		.filter( ( { quantity } ) => reading.locate( quantity.span ) )
		.map( ( { quantity, features } ) => ( {
			quantity,
			score: scoreOf( features, engine.figures ),
		} ) )
		.sort( ( a, b ) => b.score - a.score )
		.slice( 0, FIGURES );
	const angles = ranked.map(
		( { quantity, score } ): Angle => ( {
			controls: [ 'number', 'published', categoryControl( quantity ) ],
			focus: reading.locate( quantity.span ),
			figure: spellingsOf( quantity ),
			beams: 2,
			bonus: 0.1 * ( score - ranked[ 0 ]!.score ),
		} )
	);
	// Left to itself, the generator often stops before it has said what the figure counts.
	const fuller = angles.slice( 0, 1 ).map(
		( best ): Angle => ( {
			...best,
			controls: [ ...best.controls, 'medium' ],
			beams: 3,
		} )
	);
	return [ ...angles, ...fuller ];
}
