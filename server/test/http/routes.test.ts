import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/contract/shared.ts';
import { openApiDocument } from '../../src/http/openapi.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';
import { FERRY, FRENCH } from '../fixtures/articles.ts';
import { failureOf } from '../fixtures/client.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { TOKEN, startService } from '../fixtures/service.ts';

/** The real runtime, before it has any model. */
async function freshService() {
	const runtime = new Runtime(
		readSettings( {
			HONEST_HEADLINES_CACHE: scratchFolder(),
			HONEST_HEADLINES_HUB: scratchFolder(),
			HONEST_HEADLINES_DEVICE: 'cpu',
		} ),
		{ whileDownloading: 'refuse' }
	);
	onTestFinished( () => runtime.close() );
	const { url, post } = await startService( runtime );
	return {
		runtime,
		url,
		post,
		check: async ( input ) => ( await post( '/v1/check', input ) ).json(),
		health: async () => ( await fetch( `${ url }/v1/health` ) ).json(),
	};
}

const RIGHT = { headline: 'Ferry to stop after 62 years', body: FERRY };
const WRONG = {
	headline: '😀 Ferry to stop after 26 years',
	body: `😀 ${ FERRY }`,
};

test.each( [ '', 'Bearer wrong', `Bearer ${ TOKEN }x`, `Basic ${ TOKEN }` ] )(
	'the authorisation "%s" is refused',
	async ( authorization ) => {
		const { post } = await freshService();
		for ( const path of [ '/v1/check', '/v1/suggest' ] ) {
			expect(
				await failureOf( await post( path, RIGHT, { authorization } ) )
			).toMatch( /^401 unauthorized/ );
		}
	}
);

test.each( [
	[ 'check', { body: FERRY }, '400 invalid_input: "headline" is missing.' ],
	[
		'check',
		{ headline: ' ', body: FERRY },
		'400 invalid_input: "headline" must not be empty.',
	],
	[
		'check',
		{ headline: 7, body: FERRY },
		'400 invalid_input: "headline" must be text.',
	],
	[
		'check',
		{ ...RIGHT, only: 'names' },
		'400 invalid_input: "only" must be one of: numbers.',
	],
	[
		'check',
		{ ...RIGHT, asides: [ { start: 0, end: 9999 } ] },
		'400 invalid_input: "asides" must be ranges inside the body.',
	],
	[ 'check', [], '400 invalid_input: The input must be a JSON object.' ],
	[
		'check',
		'{"headline":',
		'400 invalid_json: The request is not valid JSON',
	],
	[
		'check',
		Buffer.from( '{"headline":"é"}', 'latin1' ),
		'400 invalid_json: The request is not in UTF-8.',
	],
	[
		'check',
		{ ...RIGHT, body: 'a'.repeat( LIMITS.body + 1 ) },
		'413 too_large: "body" is over the limit of 1,000,000 characters.',
	],
	[
		'check',
		{ ...RIGHT, body: 'a'.repeat( 9e6 ) },
		'413 too_large: The request is over the limit of 8 MB.',
	],
	[
		'suggest',
		{ body: FERRY, count: 0 },
		'400 invalid_input: "count" must be at least 1.',
	],
	[
		'suggest',
		{ body: FERRY, styles: [ 'witty' ] },
		'400 invalid_input: "styles.0" must be one of: plain, number, teaser,',
	],
	[
		'suggest',
		{ body: FRENCH },
		'422 unsupported_language: The article seems to be in French.',
	],
	[ 'rewrite', RIGHT, '404 not_found: There is no /v1/rewrite.' ],
	[ 'health', RIGHT, '405 method_not_allowed: Use GET for /v1/health.' ],
] )(
	'bad input to %s names its cause (%#)',
	async ( route, input, expected ) => {
		const { post } = await freshService();
		expect(
			await failureOf( await post( `/v1/${ route }`, input ) )
		).toContain( expected );
	}
);

test( 'a form is not JSON', async () => {
	const { post } = await freshService();
	const response = await post( '/v1/check', 'a=b', {
		'content-type': 'application/x-www-form-urlencoded',
	} );
	expect( await failureOf( response ) ).toMatch(
		/^415 unsupported_media_type/
	);
} );

test( 'numbers are checked without a model, with offsets in UTF-16 code units', async () => {
	const result = await (
		await freshService()
	).check( { ...WRONG, only: 'numbers', unknown: 1 } );
	expect( result ).toMatchObject( {
		verdict: 'flagged',
		numbers: [
			{ start: 23, end: 25, text: '26', status: 'conflict', fix: '62' },
		],
	} );
	const [ { start, end } ] = result.numbers[ 0 ].evidence;
	expect( WRONG.body.slice( start, end ) ).toBe(
		WRONG.body.split( '\n' )[ 0 ]
	);
} );

test( 'the excerpt and the asides are reported, and leave the verdict alone', async () => {
	const aside = 'All 32 crew members keep their jobs';
	const result = await (
		await freshService()
	).check( {
		...RIGHT,
		only: 'numbers',
		body: `${ aside }\n\n${ FERRY }`,
		asides: [ { start: 0, end: aside.length } ],
		excerpt: 'The boat carried 14,300 passengers.',
	} );
	expect( result ).toMatchObject( {
		verdict: 'supported',
		excerptNumbers: [ { text: '14,300', fix: '41,300' } ],
		bodyNumbers: [ { start: 4, text: '32', fix: '23' } ],
	} );
} );

test.each( [ undefined, 'numbers' ] )(
	'French is unchecked, even with a wrong number (only: %s)',
	async ( only ) => {
		const { check } = await freshService();
		expect(
			await check( {
				headline: 'Le bac cessera après 26 ans',
				body: FRENCH,
				only,
			} )
		).toMatchObject( {
			lang: 'fr',
			verdict: 'unchecked',
			reasonCode: 'unsupported_language',
			numbers: [],
		} );
	}
);

test( 'until the models arrive nothing is called supported, and a wrong number is still flagged', async () => {
	const { check, health, post } = await freshService();
	expect( await health() ).toMatchObject( {
		status: 'downloading',
		device: { provider: 'cpu' },
	} );
	expect( await check( RIGHT ) ).toMatchObject( {
		verdict: 'unchecked',
		reasonCode: 'models_not_ready',
	} );
	expect( await check( WRONG ) ).toMatchObject( {
		verdict: 'flagged',
		reasonCode: 'models_not_ready',
	} );
	const stream = await post(
		'/v1/suggest',
		{ body: FERRY },
		{ accept: 'application/x-ndjson' }
	);
	expect( await failureOf( stream ) ).toMatch( /^503 models_not_ready/ );
} );

test( 'a body without a sentence supports nothing', async () => {
	const { check } = await freshService();
	expect(
		await check( { headline: 'Things happen', body: '...' } )
	).toMatchObject( {
		verdict: 'flagged',
		faithfulness: { score: 0, evidence: [] },
	} );
} );

test( 'a failed download shows in the health, and in each check', async () => {
	const { runtime, check, health } = await freshService();
	await runtime.fetch();
	const cause = expect.stringContaining( 'there is no such file' );
	expect( await health() ).toMatchObject( {
		status: 'failed',
		models: [
			{ error: cause },
			{ error: cause },
			{ error: cause },
			{ state: 'cached' },
		],
	} );
	expect( await check( RIGHT ) ).toMatchObject( {
		verdict: 'unchecked',
		reasonCode: 'model_failed',
	} );
} );

test( 'docs/openapi.json is what `npm run openapi` writes', () => {
	const file = new URL( '../../../docs/openapi.json', import.meta.url );
	expect( JSON.parse( readFileSync( file, 'utf8' ) ) ).toEqual(
		openApiDocument()
	);
} );
