import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import {
	FERRY,
	SIMPLIFIED,
	WEATHER,
} from '../../../server/test/fixtures/articles.ts';
import { pdfOf } from '../../../server/test/fixtures/documents.ts';
import { archiveOf } from '../../browser/fixtures/archive.ts';
import { inProject } from '../../site/paths.ts';
import { installFromGit } from '../fixtures/installed.ts';
import { test } from '../fixtures/test.ts';

/** Progress is on standard error, which comes mixed in. */
function jsonLinesIn( output ) {
	return output
		.split( '\n' )
		.filter( ( line ) => line.startsWith( '{' ) )
		.map( ( line ) => JSON.parse( line ) );
}

async function expectSuggestions( installed, bodies, ...flags ) {
	await writeFile(
		join( installed.home, 'articles.jsonl' ),
		bodies
			.map(
				( body, id ) =>
					`${ JSON.stringify( { id, body, count: 1 } ) }\n`
			)
			.join( '' )
	);
	const answers = jsonLinesIn(
		await installed.run( 'suggest', 'articles.jsonl', '--json', ...flags )
	);
	expect( answers ).toMatchObject(
		bodies.map( ( _, id ) => ( {
			id,
			suggestions: [ { verdict: 'supported' } ],
		} ) )
	);
	return answers;
}

function expectNoCuda( { folder, home } ) {
	const require = createRequire(
		join( realpathSync( folder ), 'package.json' )
	);
	const runtime = dirname(
		require.resolve( 'onnxruntime-node/package.json' )
	);
	expect( runtime ).toContain( home );
	const files = readdirSync( join( runtime, 'bin' ), {
		recursive: true,
	} ).join( '\n' );
	expect( files ).toContain( 'onnxruntime_binding.node' );
	expect( files ).not.toMatch( /cuda|tensorrt/i );
}

test( 'installed from the tarball, the server has no CUDA and suggests in both languages', async ( {
	installed,
	release,
} ) => {
	expectNoCuda( installed );
	expect( await installed.run( '--version' ) ).toBe( release.version );
	await expectSuggestions( installed, [ FERRY, SIMPLIFIED ] );
} );

test( 'the doctor finds the installed server sound', async ( {
	installed,
	serverUrl,
} ) => {
	const findings = jsonLinesIn(
		await installed.run( 'doctor', '--json', '--url', serverUrl )
	);
	expect( findings ).toEqual(
		expect.arrayContaining(
			[
				'Model faithfulness',
				'Model generator-en',
				'Model proofreader-en',
				'Model generator-zh',
				'Server',
			].map( ( subject ) =>
				expect.objectContaining( { subject, status: 'ok' } )
			)
		)
	);
} );

test( 'the installed server starts its side processes, for a long article and for a PDF', async ( {
	installed,
	serverUrl,
	request,
} ) => {
	const headers = {
		authorization: `Bearer ${ await installed.run( 'token' ) }`,
	};
	const post = async ( route, data ) =>
		(
			await request.post( `${ serverUrl }/v1/${ route }`, {
				headers,
				data,
				timeout: 0,
			} )
		).json();
	const body = FERRY + WEATHER.repeat( 2 );
	expect(
		await post( 'check', {
			headline: 'Ferry to stop after 62 years',
			body,
			only: 'numbers',
		} )
	).toMatchObject( { verdict: 'supported' } );
	const pdf = pdfOf( [
		'BT /L 10 Tf 50 700 Td (The city will close 14 libraries.) Tj ET',
	] );
	expect(
		await post( 'read', { name: 'a.pdf', data: pdf.toString( 'base64' ) } )
	).toMatchObject( {
		text: expect.stringContaining( '14 libraries' ),
	} );
} );

test( 'the installed package trains a house model, and suggests with it', async ( {
	installed,
} ) => {
	// One run trains one language, so the other's code is only looked for.
	const sources = readdirSync( inProject( 'server', 'train' ), {
		recursive: true,
	} ).filter(
		( name ) =>
			/\.(py|jsonl)$/.test( name ) && ! /^(test\b|\.)/.test( name )
	);
	expect( sources ).toContain( 'house.py' );
	expect(
		sources.filter(
			( name ) =>
				! existsSync(
					join( installed.folder, 'server', 'train', name )
				)
		)
	).toEqual( [] );

	await writeFile(
		join( installed.home, 'archive.csv' ),
		archiveOf( 50 ).buffer
	);
	const events = jsonLinesIn(
		await installed.run(
			...'train archive.csv --out house --minutes 0.1 --report-posts 2 --json --yes'.split(
				' '
			)
		)
	);
	const { event, card } = events.at( -1 );
	expect( event ).toBe( 'done' );
	expect( card.parts ).toContain( 'generator-en' );
	const [ answer ] = await expectSuggestions(
		installed,
		[ FERRY ],
		'--model',
		'house'
	);
	expect( JSON.stringify( answer ) ).toContain( `"model":"${ card.id }"` );
} );

test( 'installed from a git URL, the server has no CUDA and suggests', async ( {
	scratch,
} ) => {
	const installed = await installFromGit( join( scratch, 'project' ) );
	expectNoCuda( installed );
	await expectSuggestions( installed, [ FERRY ] );
} );
