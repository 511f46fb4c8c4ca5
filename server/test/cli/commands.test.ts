import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { FERRY, FRENCH } from '../fixtures/articles.ts';
import { jsonLines, runCli, startCli } from '../fixtures/cli.ts';
import { scratchFolder, scratchServer } from '../fixtures/scratch.ts';

const RIGHT = {
	id: 'right',
	headline: 'Ferry to stop after 62 years',
	body: FERRY,
};
const WRONG = { id: 2, headline: 'Ferry to stop after 26 years', body: FERRY };
const NUMBERS = [ 'check', '--only', 'numbers' ];

const checkLines = ( input ) =>
	runCli( [ ...NUMBERS, '--json', '-' ], { input } );
const outcomes = ( { lines } ) =>
	lines().map( ( { id, verdict, error } ) => [ id, verdict ?? error.code ] );

function fileOf( name, content ) {
	const file = join( scratchFolder(), name );
	writeFileSync( file, content );
	return file;
}

function withoutModels() {
	return {
		HONEST_HEADLINES_CACHE: scratchFolder(),
		HONEST_HEADLINES_HUB: scratchFolder(),
		HONEST_HEADLINES_CONFIG: scratchFolder(),
		HONEST_HEADLINES_DEVICE: 'cpu',
		HONEST_HEADLINES_TOKEN: '',
	};
}

test.each( [
	[ 0, RIGHT ],
	[ 1, WRONG ],
	[ 1, { headline: 'Le bac cessera', body: FRENCH } ],
] )( 'the exit status is %i (%#)', async ( status, row ) => {
	expect( await checkLines( jsonLines( RIGHT, row ) ) ).toMatchObject( {
		status,
		stderr: '',
	} );
} );

test( 'a bad line gets an error in its place, and the rest go on', async () => {
	const result = await checkLines(
		Buffer.concat( [
			Buffer.from(
				jsonLines(
					'not json',
					WRONG,
					'',
					{ id: 0, body: FERRY },
					'null'
				)
			),
			Buffer.from( '{"headline":"Café"}\n', 'latin1' ),
			Buffer.from( jsonLines( { ...RIGHT, extra: true } ) ),
		] )
	);
	expect( outcomes( result ) ).toEqual( [
		[ null, 'invalid_json' ],
		[ 2, 'flagged' ],
		[ 0, 'invalid_input' ],
		[ null, 'invalid_input' ],
		[ null, 'invalid_json' ],
		[ 'right', 'supported' ],
	] );
	expect( result.lines()[ 4 ].error.message ).toMatch(
		/^Line 6 is not in UTF-8/
	);
	expect( result.status ).toBe( 2 );
} );

test.each( [ 'utf8', 'utf16le' ] )(
	'a Windows file in %s reads the same',
	async ( encoding ) => {
		const text = jsonLines(
			{ ...RIGHT, id: '渡轮\u2028😀' },
			WRONG
		).replaceAll( '\n', '\r\n' );
		expect(
			outcomes(
				await checkLines( Buffer.from( `\ufeff${ text }`, encoding ) )
			)
		).toEqual( [
			[ '渡轮\u2028😀', 'supported' ],
			[ 2, 'flagged' ],
		] );
	}
);

test( 'each line is answered before the next is sent', async () => {
	const child = startCli( [ ...NUMBERS, '--json', '-' ] );
	child.stdin.write( jsonLines( RIGHT ) );
	const [ line ] = await once( createInterface( child.stdout ), 'line' );
	expect( JSON.parse( line ).id ).toBe( 'right' );
} );

test( 'for a person, a finding has its fix and its evidence, and no escape sequence', async () => {
	const file = fileOf(
		'ferry.md',
		`# ${ WRONG.headline } \u001b[2J\n\n${ FERRY }`
	);
	const { stdout, status } = await runCli( [ ...NUMBERS, file ] );
	expect( stdout ).toMatch(
		/^✗ Flagged: Ferry to stop after 26 years.*\n {2}✗ 26: .* Use 62\.\n +“The Skerrow ferry will stop/
	);
	expect( stdout ).not.toContain( '\u001b' );
	expect( status ).toBe( 1 );
} );

test( 'an article’s JSON holds the text that its offsets point into', async () => {
	const file = fileOf(
		'ferry.html',
		`<h1>${ WRONG.headline }</h1><p>Hello.<p>It ran for <b>62</b> years.`
	);
	const [ { body, numbers } ] = (
		await runCli( [ ...NUMBERS, '--json', file ] )
	).lines();
	const [ { start, end } ] = numbers[ 0 ].evidence;
	expect( body.slice( start, end ) ).toBe( 'It ran for 62 years.' );
} );

test( 'no lines in is no lines out, but an empty article is an error', async () => {
	expect( await checkLines( '' ) ).toMatchObject( { status: 0, stdout: '' } );
	expect(
		await runCli( [ ...NUMBERS, fileOf( 'a.md', '\n' ) ] )
	).toMatchObject( {
		status: 2,
		stderr: expect.stringContaining( 'is empty' ),
	} );
} );

test( 'an article without a headline needs --headline', async () => {
	const file = fileOf( 'ferry.txt', FERRY );
	const without = await runCli( [ ...NUMBERS, file ] );
	expect( [ without.status, without.stderr ] ).toEqual( [
		2,
		expect.stringContaining( 'Give one with --headline' ),
	] );
	expect(
		await runCli( [ ...NUMBERS, file, '--headline', RIGHT.headline ] )
	).toMatchObject( { status: 0 } );
} );

test.each( [
	[ [ 'check', 'no-such-file.jsonl' ], 'no-such-file.jsonl does not exist' ],
	[ [ 'check', '.' ], 'is a folder' ],
	[ [ 'check', '-', '--only', 'names' ], 'Allowed choices are numbers' ],
	[ [ 'suggest', '-', '--count', '2.5' ], 'Give a whole number' ],
	[ [ 'serve', '--port', '70000' ], 'Give a whole number' ],
] )( '%j fails with status 2 and its cause', async ( args, cause ) => {
	expect( await runCli( args ) ).toMatchObject( {
		status: 2,
		stdout: '',
		stderr: expect.stringContaining( cause ),
	} );
} );

test( 'when the model cannot be had, a headline is unchecked and not supported', async () => {
	const result = await runCli( [ 'check', '--json', '-' ], {
		input: jsonLines( RIGHT ),
		env: withoutModels(),
	} );
	expect( result.lines() ).toMatchObject( [
		{
			verdict: 'unchecked',
			reason: expect.stringContaining( 'no such file' ),
		},
	] );
	expect( result.status ).toBe( 1 );
} );

test( 'the server makes a private token, takes it, listens on loopback, and stops on SIGTERM', async () => {
	const env = withoutModels();
	const child = startCli( [ 'serve', '--port', '0' ], env );
	const [ line ] = await once( createInterface( child.stderr ), 'line' );
	const [ url ] = /http:\/\/127\.0\.0\.1:\d+$/.exec( line );
	const token = ( await runCli( [ 'token' ], { env } ) ).stdout.trim();
	const response = await fetch( `${ url }/v1/check`, {
		method: 'POST',
		headers: {
			authorization: `Bearer ${ token }`,
			'content-type': 'application/json',
		},
		body: JSON.stringify( WRONG ),
	} );
	expect( await response.json() ).toMatchObject( { verdict: 'flagged' } );
	expect(
		statSync( join( env.HONEST_HEADLINES_CONFIG, 'token' ) ).mode.toString(
			8
		)
	).toMatch( /600$/ );
	child.kill( 'SIGTERM' );
	expect( await once( child, 'exit' ) ).toEqual( [ 0, null ] );
} );

test( 'a port in use is named', async () => {
	const { port } = new URL( await scratchServer( () => {} ) );
	expect(
		await runCli( [ 'serve', '--port', port ], { env: withoutModels() } )
	).toMatchObject( {
		status: 2,
		stderr: expect.stringContaining( `Port ${ port } is in use` ),
	} );
} );
