import { expect, test, vi } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { judge } from '../../src/faithfulness/judge.ts';
import { REASONS } from '../../src/faithfulness/messages.ts';
import { languageOf } from '../../src/text/language.ts';
import { FERRY } from '../fixtures/articles.ts';
import { readingOf } from '../fixtures/reading.ts';

const LOG = Array.from(
	{ length: 200 },
	( _, day ) => ` Rain fell on the hills on day ${ day }.`
).join( '' );

/** What is made of the model's answers. The real model has tests of its own. */
async function judged( headline, body, script = {}, strictness = undefined ) {
	const lang = languageOf( body );
	const read = vi.fn( async ( claim ) => readingOf( claim, script ) );
	const passages = readStory( body, lang ).passages();
	const result = await judge( headline, {
		passages,
		lang,
		models: { read },
		strictness,
	} );
	return {
		...result,
		readings: read.mock.calls.length,
		answer:
			result.payoff &&
			body.slice( result.payoff.start, result.payoff.end ),
	};
}

test.each( [
	[ 0.1, [] ],
	[ 0.2, [ 'lenient' ] ],
	[ 0.55, [ 'lenient', 'standard', undefined ] ],
	[ 0.9, [ 'lenient', 'standard', undefined, 'strict' ] ],
] )( 'a score of %s passes at %j', async ( support, levels ) => {
	for ( const level of [ 'lenient', 'standard', undefined, 'strict' ] ) {
		const { faithfulness } = await judged(
			'Ferry to stop',
			FERRY,
			{ support },
			level
		);
		expect( faithfulness.score ).toBe( support );
		expect( faithfulness.supported ).toBe( levels.includes( level ) );
		expect( faithfulness.reasons.length === 0 ).toBe(
			faithfulness.supported
		);
	}
} );

test.each( [
	[
		'may-as-will',
		'Mill will close',
		'will',
		'The mill may close in the spring.',
		'lost_hedge',
		'may',
	],
	[
		'allegation-as-fact',
		'Clerk stole fees',
		'stole',
		'The clerk is accused of taking the fees.',
		'allegation_as_fact',
		'accused',
	],
	[
		'rumour-as-fact',
		'Coach quits club',
		'quits',
		'The club would not discuss a rumour about its coach.',
		'rumour_as_fact',
		'rumour',
	],
	[
		'correlation-as-cause',
		'Tea causes gout',
		'causes',
		'In the study, tea was linked to gout.',
		'cause_for_link',
		'linked',
	],
	[
		'overgeneralised',
		'All schools shut',
		'All',
		'Some rural schools shut when the snow came.',
		'widened_scope',
		'Some rural schools',
	],
	[
		'may-as-will',
		'工厂确定关闭',
		'确定',
		'这家工厂可能在明年春天关闭。',
		'lost_hedge',
		'可能',
	],
	[
		'negated',
		'Mill stays open',
		'stays open',
		'The mill will close in the spring.',
		'reversed',
		'stays open',
	],
	[
		'may-as-will',
		'Mill will burn',
		'burn',
		'The mill will close in May.',
		'unsupported_words',
		'burn',
	],
] )(
	'%s in "%s" is named and underlined',
	async ( fault, headline, doubted, body, code, argument ) => {
		const { faithfulness } = await judged( headline, body, {
			support: 0.1,
			fault,
			doubted,
		} );
		const start = headline.indexOf( doubted );
		expect( faithfulness.reasons ).toMatchObject( [
			{
				start,
				end: start + doubted.length,
				text: doubted,
				message: { code, args: [ argument ] },
				evidence: [ { start: 0, end: body.length } ],
			},
		] );
	}
);

test( 'an underline takes in whole words', async () => {
	const { faithfulness } = await judged( 'Ferry scuttled', FERRY, {
		support: 0.1,
		doubted: 'cutt',
	} );
	expect( faithfulness.reasons[ 0 ].text ).toBe( 'scuttled' );
} );

test( 'a name that the article lacks is pointed out once', async () => {
	const { faithfulness } = await judged( 'Ferry stopped by Okonkwo', FERRY, {
		support: 0.1,
		doubted: 'Okonkwo',
	} );
	expect( faithfulness.reasons ).toMatchObject( [
		{ text: 'Okonkwo', explanation: '“Okonkwo” is not in the article.' },
	] );
} );

test( 'a misspelled name fails at any strictness, however sure the model is', async () => {
	const { faithfulness } = await judged(
		'Skerow ferry to stop',
		FERRY,
		{ support: 0.99 },
		'lenient'
	);
	expect( faithfulness ).toMatchObject( {
		supported: false,
		reasons: [ { fix: 'Skerrow' } ],
	} );
} );

test( 'no reason calls a headline false', () => {
	expect( Object.values( REASONS ).join() ).not.toMatch(
		/false|untrue|wrong|\blie/i
	);
} );

test( 'a teaser has a payoff or is bait, and a plain headline is neither', async () => {
	const teaser = 'Why the ferry is closing';
	expect(
		( await judged( teaser, FERRY, { payoff: /because/ } ) ).answer
	).toMatch( /^Northsound.*passengers\.$/ );
	expect( await judged( teaser, FERRY ) ).toMatchObject( {
		payoff: null,
		readings: 1,
	} );
	expect( await judged( 'Ferry is closing', FERRY ) ).not.toHaveProperty(
		'payoff'
	);
} );

test( 'a teaser that only the model recognises needs a payoff too', async () => {
	expect(
		await judged( 'A surprise for ferry crews', FERRY, {
			types: { 'general-noun': 0.9 },
		} )
	).toMatchObject( { forwardReferences: [ 'general-noun' ], payoff: null } );
} );

test.each( [ 'The ferry is closing.', 'So why is the ferry closing now?' ] )(
	'"%s" does not pay off a teaser',
	async ( body ) => {
		const { payoff } = await judged( 'Why the ferry is closing', body, {
			payoff: /ferry/,
		} );
		expect( payoff ).toBeNull();
	}
);

test( 'a long article is read on before its teaser is called bait', async () => {
	const body = `${ FERRY } ${ 'Gulls circled the quay. '.repeat(
		60
	) }Rust had eaten her hull.`;
	const { answer, readings } = await judged(
		'What doomed the Skerrow ferry',
		body,
		{ payoff: /Rust/ }
	);
	expect( answer ).toBe( 'Rust had eaten her hull.' );
	expect( readings ).toBeGreaterThan( 1 );
} );

test( 'the search for a payoff has an end', async () => {
	expect(
		await judged( 'What doomed the ferry', FERRY + LOG )
	).toMatchObject( { payoff: null, readings: 4 } );
} );

test( 'the model is asked again only when the headline, its excerpt or the model has changed', async () => {
	const read = vi.fn( async ( claim ) => readingOf( claim, {} ) );
	const models = { read };
	const readingsAfter = async (
		body,
		headline = 'Ferry to stop',
		by = models
	) => {
		const passages = readStory( body, 'en' ).passages();
		await judge( headline, { passages, lang: 'en', models: by } );
		return read.mock.calls.length;
	};
	const body = FERRY + LOG;
	expect( await readingsAfter( body ) ).toBe( 1 );
	expect( await readingsAfter( `${ body } It then snowed.` ) ).toBe( 1 );
	expect(
		await readingsAfter( body, undefined, { read, origin: models } )
	).toBe( 1 );
	expect( await readingsAfter( `${ body } The ferry will not stop.` ) ).toBe(
		2
	);
	expect( await readingsAfter( body, 'Ferry to go on' ) ).toBe( 3 );
	expect( await readingsAfter( body, undefined, { read } ) ).toBe( 4 );
} );

test( 'an article without a sentence supports nothing', async () => {
	const passages = readStory( '* * *', 'en' ).passages();
	expect(
		await judge( 'Why it closed', { passages, lang: 'en', models: {} } )
	).toMatchObject( {
		faithfulness: { supported: false },
		payoff: null,
	} );
} );

test.each( [
	'Skerrow Ferry Will Stop Running in March',
	'SKERROW FERRY WILL STOP RUNNING IN MARCH',
] )( 'the model reads "%s" in the article’s own case', async ( headline ) => {
	const read = vi.fn( async ( claim ) => readingOf( claim, {} ) );
	const passages = readStory( FERRY, 'en' ).passages();
	await judge( headline, { passages, lang: 'en', models: { read } } );
	expect( read.mock.calls[ 0 ][ 0 ].headline ).toBe(
		'Skerrow ferry will stop running in March'
	);
} );
