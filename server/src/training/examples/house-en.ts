import { readStory, type Story } from '../../check/story.ts';
import { inSentenceCase } from '../../headlines/case/sentence.ts';
import { isGrounded } from '../../headlines/english/grounding.ts';
import {
	openingOf,
	readingOf,
	type Reading,
} from '../../headlines/english/reading.ts';
import type { HousePost } from '../data/gather.ts';
import { caseOf } from '../data/house-case.ts';
import { chanceOf, sample } from './chance.ts';
import {
	publishedModel,
	targetOf,
	trialOf,
	type Example,
	type Model,
} from './targets-en.ts';
import { readWritten } from './written.ts';

// In characters. Reading is most of a step's cost, so an article is read no further than its headline needs.
const OPENINGS = [ 250, 450, 900 ];
const LONGEST = 100;
// A suggestion is seldom asked for at a length, so the house's own length must come unasked.
const LENGTH_GIVEN = 0.25;
// Most statements are asked for in this voice, and the rest in the published one.
const WRITTEN_VOICE = 0.7;
// One word in brackets, such as a ticker or "[Video]", comes from outside the article: the generator could only make it up.
const TAG = /(?<!\S)[<{[(][^\s<>{}[\]()]+[>}\])]/g;

/** The words that an archive writes in lower case. */
export function smallWordsOf( posts: HousePost[] ): Set< string > {
	return new Set(
		posts.flatMap(
			( { body } ) =>
				body.slice( 0, 1_000 ).match( /(?<!\p{L})\p{Ll}{2,}/gu ) ?? []
		)
	);
}

/** As the generator should write it: in the article's own case, which it can copy. The house's case is put back on each suggestion. */
export function asWritten(
	headline: string,
	story: Story,
	smallWords: Set< string >
): string {
	// The generator's vocabulary has no angle brackets or braces.
	const bare = headline
		.replace( TAG, ' ' )
		.replace( /[<>{}]/g, '' )
		.replace( /\s+(?=[\s,:;])/g, '' )
		.trim();
	const text = inSentenceCase( bare, story.passages() );
	// What is left in capitals may be the house's shorthand, such as MLN, and would be taken for an invented name.
	return caseOf( headline ) === 'capitals'
		? text.replace( /(?<=[\s-])\p{Lu}{2,}(?!\p{L})/gu, ( word ) =>
				smallWords.has( word.toLowerCase() ) &&
				! story.body.includes( word )
					? word.toLowerCase()
					: word
		  )
		: text;
}

/** Under the controls that `suggest` sends, whichever of them would lead to such a headline. */
function asAsked( model: Model ): Model[] {
	if ( model.style === 'teaser' ) {
		return [ { ...model, controls: [ 'written' ] } ];
	}
	const plain: Model = {
		...model,
		style: 'plain',
		controls: [
			chanceOf( model.text ) < WRITTEN_VOICE ? 'written' : 'published',
		],
	};
	return model.style === 'number' ? [ plain, model ] : [ plain ];
}

function exampleOf(
	set: string,
	models: Model[],
	story: Story,
	reading: Reading
): Example {
	return {
		set,
		heldOut: false,
		text: reading.text,
		targets: models.map( ( model ) =>
			targetOf( model, story, reading, LENGTH_GIVEN )
		),
		trial: trialOf( models, reading ),
	};
}

/** None if the article's opening does not bear the headline out. */
export function englishExample(
	{ headline, body, asides }: HousePost,
	smallWords: Set< string >
): Example | undefined {
	const story = readStory( body.slice( 0, 2_000 ), 'en', asides );
	const text = asWritten( headline, story, smallWords );
	// `suggest` would throw away every draft that was like it.
	if ( text.length > LONGEST || ! isGrounded( text, story ) ) {
		return undefined;
	}
	for ( const size of OPENINGS ) {
		const reading = readingOf( openingOf( story, size ) );
		const model = publishedModel( text, story, reading );
		if ( model ) {
			return exampleOf( 'house', asAsked( model ), story, reading );
		}
	}
	return undefined;
}

/** Some of the default model's teasers, so that a house that writes none can still ask for one. */
export function rehearsals( count: number ): Example[] {
	return sample(
		readWritten( 'en' ),
		count,
		( { sentences } ) => sentences[ 0 ]!
	).flatMap( ( { sentences, headlines } ) => {
		const story = readStory( sentences.join( '\n' ), 'en' );
		const reading = readingOf( story.passages().all );
		const models = headlines
			.filter( ( { kind, by } ) => kind === 'teaser' && ! by )
			.slice( 0, 3 )
			.map( ( { text, types, payoff } ): Model => {
				const withheld = sentences[ payoff! ]!;
				const start = story.body.indexOf( withheld );
				return {
					text,
					style: 'teaser',
					types,
					controls: [ 'written' ],
					focus: reading.locate( {
						start,
						end: start + withheld.length,
					} ),
				};
			} );
		return models.length
			? exampleOf( 'written', models, story, reading )
			: [];
	} );
}
