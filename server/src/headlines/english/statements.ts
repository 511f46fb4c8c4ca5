import type { Quantity } from '../../numbers/index.ts';
import { scoreOf } from '../ranker.ts';
import type { Brief } from '../writer.ts';
import type { Angle, AngleName } from './angle.ts';
import { categoryControl, type Control } from './controls.ts';
import { figuresOf } from './figures.ts';
import { leadOf, saysMuch, type Reading } from './reading.ts';

const FIGURES = 4;

export function mainAngles( reading: Reading, { engine }: Brief ): Angle[] {
	const { draft } = reading;
	const story: Angle = {
		name: 'story',
		controls: [ 'plain', 'written' ],
		beams: 3,
	};
	const short: Angle = {
		name: 'short',
		controls: [ 'plain', 'written', 'short' ],
		beams: 2,
	};
	if ( draft ) {
		const reworking = ( angle: Angle ): Angle => ( {
			...angle,
			controls: [ ...angle.controls, 'rework' ],
			focus: draft,
		} );
		return [
			reworking( { ...story, beams: 4 } ),
			reworking( short ),
			{ ...story, beams: 2 },
		];
	}
	const published: Angle = {
		name: 'published',
		controls: [ 'plain', 'published' ],
		beams: 2,
	};
	const lead = leadOf( reading );
	// A house has a length of its own.
	if ( ! lead || engine.houseLanguages.includes( 'en' ) ) {
		return [ { ...story, beams: 4 }, short, published ];
	}
	return [
		story,
		short,
		published,
		{
			name: 'long lead',
			controls: [ 'plain', 'written', 'long' ],
			focus: reading.locate( lead ),
			beams: 2,
		},
	];
}

/** A headline on each of the sentences that follow the lead. */
export function sideAngles( reading: Reading, count: number ): Angle[] {
	return reading.passages
		.filter( saysMuch )
		.slice( 1, 1 + count )
		.map( ( passage ) => ( {
			name: 'side',
			controls: [ 'plain', 'written' ],
			focus: reading.locate( passage ),
			beams: 2,
		} ) );
}

/** As the article has it, and as a headline might start it: $150 for "$150,000", and 3 for "third". */
function spellingsOf( { text, value, scale }: Quantity ): string[] {
	const digits = /\d/.test( text ) ? text : String( value / scale );
	const short = digits.replace( /(?<=\d),\d.*/, '' );
	return [ digits, short, short.replace( /^\D+/, '' ) ];
}

/** Two rounds of headlines on the figures that an editor would most likely pick. */
export function numberRounds(
	reading: Reading,
	{ story, engine }: Brief
): Angle[][] {
	const ranked = figuresOf( story )
		.filter( ( { quantity } ) => reading.locate( quantity.span ) )
		.map( ( { quantity, features } ) => ( {
			quantity,
			score: scoreOf( features, engine.figures ),
		} ) )
		.sort( ( a, b ) => b.score - a.score )
		.slice( 0, FIGURES )
		.map( ( { quantity } ) => quantity );
	if ( ranked.length === 0 ) {
		return [];
	}
	const [ best, ...others ] = ranked as [ Quantity, ...Quantity[] ];
	const on = (
		quantity: Quantity,
		name: AngleName,
		...controls: Control[]
	): Angle => ( {
		name,
		controls: [ 'number', categoryControl( quantity ), ...controls ],
		focus: reading.locate( quantity.span ),
		figure: spellingsOf( quantity ),
		beams: 2,
	} );
	const lesser = others.map( ( one ) =>
		on( one, 'second figure', 'written' )
	);
	return [
		[
			on( best, 'figure', 'published' ),
			// Left to itself, the generator often stops before it has said what the figure counts.
			on( best, 'fuller figure', 'published', 'medium' ),
			on( best, 'written figure', 'written' ),
			{
				name: 'any figure',
				controls: [ 'number', 'published' ],
				beams: 2,
			},
			...lesser.slice( 0, 1 ),
		],
		lesser.slice( 1 ),
	];
}
