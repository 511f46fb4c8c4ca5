/** Prints the examples for the English generator's adapter. */
import type { Published } from '../../eval/samples.ts';
import { readStory, type Story } from '../../src/check/story.ts';
import { evidenceFor } from '../../src/faithfulness/evidence.ts';
import {
	openingOf,
	readingOf,
	type Reading,
} from '../../src/headlines/english/reading.ts';
import { chanceOf } from '../../src/training/examples/chance.ts';
import { readWritten } from '../../src/training/examples/written.ts';
import { publishedModels } from './generator-en/published.ts';
import { capitalsIn } from './generator-en/sentence-case.ts';
import {
	groundingOf,
	targetOf,
	trialOf,
	type Example,
	type Model,
} from '../../src/training/examples/targets-en.ts';
import { rowsOf } from './pairs.ts';
import { idOf, isReserved, readRewrites, type Rewrite } from './rewrites.ts';

const SETS = [ 'numhg.train', 'bbc.train', 'allsides.train', 'wikinews' ];
// In characters. Reading costs more than all the rest of a step, and a published headline seldom needs more.
const SHORT_OPENING = 600;
const REWRITTEN_OPENING = 820;
const REWORKED = 0.15;

function print(
	set: string,
	story: Story,
	reading: Reading,
	models: Model[]
): void {
	if ( models.length === 0 ) {
		return;
	}
	const example: Example = {
		set,
		heldOut: isReserved( story.body ),
		text: reading.text,
		targets: models.map( ( model ) => targetOf( model, story, reading ) ),
		trial: trialOf( models, reading ),
	};
	console.log( JSON.stringify( example ) );
}

function modelsOf(
	rewrites: Rewrite[],
	reading: Reading,
	draft?: Rewrite
): Model[] {
	return rewrites.map( ( { from, ...rewrite }, i ): Model => {
		if ( rewrite.style === 'plain' && from === draft?.from ) {
			return {
				...rewrite,
				controls: [ 'written', 'rework' ],
				focus: reading.draft,
			};
		}
		const sentence = reading.passages.find( ( { end } ) => end > from );
		// The first is the best for the story, and the generator should find it unaided.
		const isFree = i === 0 && rewrite.style === 'plain';
		return {
			...rewrite,
			controls: [ 'written' ],
			focus: isFree ? undefined : sentence && reading.locate( sentence ),
		};
	} );
}

const rewrites = readRewrites( 'en' );
const sets = SETS.map( ( set ) => rowsOf< Published >( `news/en-${ set }` ) );
const capitals = capitalsIn(
	sets.flat().map( ( { body } ) => body.slice( 0, 1_000 ) )
);

sets.forEach( ( rows, i ) => {
	const set = SETS[ i ]!.replace( '.train', '' );
	for ( const row of rows ) {
		const written = rewrites.get( idOf( row.body ) );
		// Its headlines lean to opinion, and on more than an article's opening.
		if ( ! written && set === 'allsides' ) {
			continue;
		}
		const story = readStory( row.body.slice( 0, 1_500 ), 'en' );
		const draft =
			chanceOf( row.body ) < REWORKED ? written?.[ 1 ] : undefined;
		const reading = readingOf(
			openingOf( story, written ? REWRITTEN_OPENING : SHORT_OPENING ),
			draft?.text
		);
		print(
			written ? 'rewritten' : set,
			{ ...story, body: row.body },
			reading,
			[
				...modelsOf(
					written?.filter( ( one ) => one !== draft ) ?? [],
					reading,
					draft
				),
				...publishedModels( row, story, reading, capitals ),
			]
		);
	}
} );

for ( const { sentences, headlines } of readWritten( 'en' ) ) {
	const story = readStory( sentences.join( '\n' ), 'en' );
	const reading = readingOf( story.passages().all );
	const honest = headlines.flatMap(
		( { kind, text, types, payoff, by } ): Rewrite[] => {
			const from =
				payoff === undefined
					? evidenceFor( text, story.passages(), 1 )[ 0 ]?.start ?? 0
					: story.body.indexOf( sentences[ payoff ]! );
			return ( kind === 'plain' || kind === 'teaser' ) &&
				! by &&
				groundingOf( text, reading ) >= 0.6
				? [ { text, style: kind, types, from } ]
				: [];
		}
	);
	const teasersFirst = honest.toSorted( ( a, b ) =>
		b.style.localeCompare( a.style )
	);
	print( 'written', story, reading, modelsOf( teasersFirst, reading ) );
}
