import { expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { readStory } from '../../src/check/story.ts';
import { placesOf } from '../../src/headlines/english/controls.ts';
import { figuresOf } from '../../src/headlines/english/figures.ts';
import { openingOf, readingOf } from '../../src/headlines/english/reading.ts';
import { writeEnglish } from '../../src/headlines/english/writer.ts';
import { suggest } from '../../src/headlines/suggest.ts';
import { FERRY } from '../fixtures/articles.ts';

const STAMPED =
	'(Mar 4, 2021  9:15 AM) The mill’s owner will cut 140 jobs. Orders fell by 12% last year. All 140 will be offered training.';

const learned = engineOn( {} );

async function promptsFor( input ) {
	const prompts = [];
	const generate = async ( prompt ) => {
		prompts.push( prompt );
		return prompt.steers.map( () => [] );
	};
	await suggest(
		{ body: FERRY, count: 5, ...input },
		{ ...learned, models: { generate } }
	);
	return prompts;
}

const steersOf = ( prompts ) => prompts.flatMap( ( { steers } ) => steers );
const has = ( control ) => ( steer ) =>
	steer.controls.includes( placesOf( [ control ] )[ 0 ] );

test( 'the generator reads no time stamp, and a figure is found where it now stands', () => {
	const story = readStory( STAMPED, 'en' );
	const reading = readingOf( story.passages().all, 'Mill cuts jobs' );
	const textOf = ( { start, end } ) => reading.text.slice( start, end );
	expect( reading.text ).not.toContain( '2021' );
	expect( textOf( reading.draft ) ).toBe( 'Mill cuts jobs.' );
	expect(
		figuresOf( story ).map( ( { quantity } ) =>
			textOf( reading.locate( quantity.span ) )
		)
	).toEqual( [ '140', '12%' ] );
} );

test.each( [
	[ 'SKERROW (Herald) - Ferries stop today.', 'Ferries stop today.' ],
	[ 'SKERROW—Ferries stop today.', 'Ferries stop today.' ],
	[ 'COVID-19 cases rose today.', 'COVID-19 cases rose today.' ],
	[ 'U.S.-China talks end today.', 'U.S.-China talks end today.' ],
] )( 'of "%s" the generator reads "%s"', ( body, read ) => {
	const { text } = readingOf( readStory( body, 'en' ).passages().all );
	expect( text.split( 'article: ' )[ 1 ] ).toBe( read );
} );

test( 'an opening is whole sentences, and never none', () => {
	const story = readStory( STAMPED, 'en' );
	expect( openingOf( story, 90 ) ).toHaveLength( 2 );
	expect( openingOf( story, 5 ) ).toHaveLength( 1 );
} );

test( 'a teaser of one type is asked for by that type alone, on a sentence to withhold', async () => {
	const steers = steersOf(
		await promptsFor( { styles: [ 'demonstrative' ] } )
	);
	expect( steers.every( has( 'demonstrative' ) ) ).toBe( true );
	expect( steers.some( ( { focus } ) => focus ) ).toBe( true );
} );

test( 'a tight limit steers every draft to be short', async () => {
	const short = has( 'short' );
	expect(
		steersOf( await promptsFor( { maxLength: 40 } ) ).every( short )
	).toBe( true );
	expect( steersOf( await promptsFor( {} ) ).every( short ) ).toBe( false );
} );

test( 'a headline to rework is read, with its evidence from far down the article', async () => {
	const headline = 'Lighthouse keeper retires to Orvale';
	const far = 'The lighthouse keeper will retire to Orvale in May.';
	const body = `${ FERRY.repeat( 4 ) }\n${ far }`;
	const [ { text, steers } ] = await promptsFor( {
		body,
		headline,
		styles: [ 'plain' ],
	} );
	const { start, end } = steers.find( has( 'rework' ) ).focus;
	expect( text.slice( start, end ) ).toBe( `${ headline }.` );
	expect( text ).toContain( far );
} );

test( 'a number is found for a story whose opening has none', async () => {
	const body = `${ 'The ferry crossed the sound in calm weather again. '.repeat(
		30
	) }It carried 41,300 passengers.`;
	const [ { text, steers } ] = await promptsFor( {
		body,
		styles: [ 'number' ],
	} );
	expect( text.slice( steers[ 0 ].focus.start, steers[ 0 ].focus.end ) ).toBe(
		'41,300'
	);
} );

test( 'further rounds are written for an editor who wants one style or has seen the first, and not otherwise', async () => {
	const drafts = [
		'Skerrow ferry will stop running',
		'Museum has offered to buy the boat',
		'The boat carried 41,300 passengers',
		'All 23 crew members will be offered work',
	].map( ( text ) => ( { text, logProbability: -0.5 } ) );
	const roundsFor = async ( more ) => {
		const generate = async ( { steers } ) => steers.map( () => drafts );
		const { teaser } = writeEnglish( {
			story: readStory( FERRY, 'en' ),
			maxLength: 100,
			engine: { ...learned, models: { generate } },
			...more,
		} );
		let rounds = 0;
		for await ( const batch of teaser ) {
			rounds += Math.sign( batch.length );
		}
		return rounds;
	};
	expect( await roundsFor( {} ) ).toBe( 1 );
	expect( await roundsFor( { isThorough: true } ) ).toBe( 2 );
} );
