import {
	chmodSync,
	mkdirSync,
	readFileSync,
	readdirSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { downloadFault } from '../../src/doctor/downloads.ts';
import { examineEndpoint } from '../../src/doctor/endpoint.ts';
import { examineFolders } from '../../src/doctor/folders.ts';
import { examineHouses } from '../../src/doctor/houses.ts';
import { examineMemory, examineNode } from '../../src/doctor/machine.ts';
import { examinePython } from '../../src/doctor/python.ts';
import { examineServer } from '../../src/doctor/running-server.ts';
import { examineTokens } from '../../src/doctor/tokens.ts';
import { examineSpelling } from '../../src/doctor/variables.ts';
import { Site } from '../../src/house/sites.ts';
import { locateModel } from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { readSettings, version } from '../../src/settings.ts';
import { TRAIN_FOLDER } from '../../src/training/python/environment.ts';
import { runCli } from '../fixtures/cli.ts';
import { scratchFolder, scratchServer } from '../fixtures/scratch.ts';
import { TOKEN, startService } from '../fixtures/service.ts';
import { houseFiles } from '../house/models.ts';

/** Nothing of this machine's own set-up: empty folders, and an empty one for a hub. */
function bare( env = {} ) {
	const home = scratchFolder();
	const folders = [ 'CACHE', 'CONFIG', 'DATA', 'HUB' ].map( ( name ) => [
		`HONEST_HEADLINES_${ name }`,
		join( home, name ),
	] );
	const all = {
		...Object.fromEntries( folders ),
		HONEST_HEADLINES_DEVICE: 'cpu',
		...env,
	};
	return { home, env: all, settings: readSettings( all ) };
}

function write( file, content, mode = 0o600 ) {
	mkdirSync( dirname( file ), { recursive: true } );
	writeFileSync( file, content );
	chmodSync( file, mode );
	return file;
}

function found( status, words, remedy = undefined ) {
	return expect.objectContaining( {
		status,
		detail: expect.stringContaining( words ),
		...( remedy && { remedy: expect.stringContaining( remedy ) } ),
	} );
}

describe( 'the command', () => {
	test( 'names every fault in one run, with status 1, shows no token and writes nothing', async () => {
		const { home, env } = bare( {
			HONEST_HEADLINES_TOKEN: 'a secret with spaces',
			HONEST_HEADLINES_WORKER: '3',
		} );
		const { status, stdout, stderr } = await runCli( [ 'doctor' ], {
			env,
		} );
		expect( stdout ).toMatch(
			/^warning +Settings: HONEST_HEADLINES_WORKER is ignored\.\n +Name it HONEST_HEADLINES_WORKERS\.$/m
		);
		expect( stdout ).toMatch( /^problem +Token: WordPress cannot send/m );
		expect( stdout ).toMatch( /^ok +ONNX Runtime/m );
		expect( stdout ).toMatch(
			/^problem +Model faithfulness: \d+ MB of it is not downloaded, and cannot be: .* no such file/m
		);
		expect( stdout ).toMatch( /^ok +Model generator-zh/m );
		expect( stdout + stderr ).not.toContain( 'secret' );
		expect( stderr ).toContain( 'Problems: 4.' );
		expect( status ).toBe( 1 );
		expect( readdirSync( home ) ).toEqual( [] );
	} );

	test( 'reports a setting that stops every other command', async () => {
		const { env } = bare( { HONEST_HEADLINES_PRECISION: 'half' } );
		const { status, lines } = await runCli( [ 'doctor', '--json' ], {
			env,
		} );
		expect( lines().at( -1 ) ).toEqual(
			found( 'problem', 'HONEST_HEADLINES_PRECISION is "half"' )
		);
		expect( status ).toBe( 1 );
	} );

	test( 'refuses an address that WordPress would refuse', async () => {
		const { status, stderr } = await runCli(
			[ 'doctor', '--url', 'localhost:8787' ],
			bare()
		);
		expect( stderr ).toContain( 'such as http://127.0.0.1:8787' );
		expect( status ).toBe( 2 );
	} );
} );

describe( 'the machine', () => {
	test( 'needs the Node that package.json asks for', () => {
		const { engines } = JSON.parse(
			readFileSync( join( MODELS_FOLDER, '..', 'package.json' ), 'utf8' )
		);
		expect( examineNode( '20.9.0' ) ).toEqual(
			found( 'problem', 'too old', engines.node.replace( '>=', 'Node ' ) )
		);
		expect(
			[ '20.19.0', '100.0.0' ].map( ( one ) => examineNode( one ).status )
		).toEqual( [ 'ok', 'ok' ] );
	} );

	test( 'is warned of too little memory', () => {
		expect( examineMemory( 2e9 ) ).toEqual( found( 'warning', '2.0 GB' ) );
		expect( examineMemory( 4e9 ).status ).toBe( 'ok' );
	} );

	test( 'may have the demo’s and the tests’ variables, but no near miss', () => {
		const names = [
			'HONEST_HEADLINES_PHP',
			'HONEST_HEADLINES_DEMO_PORT',
			'HONEST_HEADLINE_TOKEN',
			'honest_headlines_hub',
		];
		expect(
			examineSpelling(
				Object.fromEntries( names.map( ( name ) => [ name, '1' ] ) )
			).map( ( { remedy } ) => remedy )
		).toEqual( [
			'Name it HONEST_HEADLINES_TOKEN.',
			'Name it HONEST_HEADLINES_HUB.',
		] );
	} );

	test( 'cannot have a file on the way to a folder', () => {
		const file = write( join( scratchFolder(), 'file' ), '' );
		const { settings } = bare( {
			HONEST_HEADLINES_DATA: join( file, 'data' ),
		} );
		expect(
			examineFolders( settings ).filter(
				( { status } ) => status === 'problem'
			)
		).toEqual( [
			found( 'problem', `${ file } is a file`, 'HONEST_HEADLINES_DATA' ),
		] );
	} );
} );

describe( 'a token', () => {
	test.each( [
		[ 'abc\n', 0o600, found( 'ok', 'From' ), 'abc' ],
		[ 'abc\n', 0o644, found( 'warning', 'Every user may read' ), 'abc' ],
		[ '\n', 0o600, found( 'problem', 'is empty' ), undefined ],
		[ '令牌', 0o600, found( 'problem', 'cannot send' ), undefined ],
	] )(
		'file that holds %j with mode %d',
		( content, mode, finding, token ) => {
			const { settings } = bare();
			write( join( settings.configFolder, 'token' ), content, mode );
			expect( examineTokens( settings ) ).toEqual( {
				token,
				findings: [ finding, found( 'ok', 'None yet' ) ],
			} );
		}
	);

	test( 'cannot serve both editors and training', () => {
		const { settings } = bare( { HONEST_HEADLINES_TRAINING_TOKEN: 'abc' } );
		write( join( settings.configFolder, 'token' ), 'abc' );
		expect( examineTokens( settings ).findings[ 1 ] ).toEqual(
			found( 'problem', 'the same' )
		);
	} );
} );

describe( 'a model', () => {
	const faultOf = ( settings ) =>
		downloadFault( 'Model', 'faithfulness', settings );

	test( 'that is missing is told from a hub that refuses', async () => {
		let status = 200;
		const hub = await scratchServer( ( _, response ) =>
			response.writeHead( status ).write( 'a first piece' )
		);
		const { settings } = bare( { HONEST_HEADLINES_HUB: hub } );
		expect( await faultOf( settings ) ).toEqual(
			found( 'problem', 'The hub answers', 'honest-headlines fetch' )
		);
		status = 403;
		expect( await faultOf( settings ) ).toEqual(
			found( 'problem', 'answered 403', 'HONEST_HEADLINES_HUB' )
		);
		const { detail } = await faultOf( {
			...settings,
			hub: hub.replace( '//', '//me:secret@' ),
		} );
		expect( detail ).toContain( hub );
		expect( detail ).not.toContain( 'secret' );
	} );

	test( 'whose file has the right size and the wrong bytes is corrupt', async () => {
		const { settings } = bare();
		const { baseFiles, recipe } = locateModel(
			join( MODELS_FOLDER, 'faithfulness' ),
			settings.cacheFolder
		);
		for ( const [ name, { bytes } ] of Object.entries(
			recipe.base.files
		) ) {
			truncateSync( write( baseFiles[ name ], '' ), bytes );
		}
		expect( await faultOf( settings ) ).toEqual(
			found(
				'problem',
				'config.json is corrupt',
				baseFiles[ 'config.json' ]
			)
		);
	} );

	test( 'of a house is checked against its card while it is live', () => {
		const data = scratchFolder();
		const site = new Site( data, 'courier' );
		for ( const [ path, content ] of houseFiles( 'spring' ) ) {
			write( join( site.folderOf( 'spring' ), path ), content );
		}
		site.save( { stack: [ 'spring' ], changes: [] } );
		expect( examineHouses( data ) ).toEqual( [
			found( 'ok', 'spring is live' ),
		] );

		write(
			join( site.folderOf( 'spring' ), 'appeal', 'weights.json' ),
			'{}'
		);
		expect( examineHouses( data ) ).toEqual( [
			found(
				'problem',
				'does not match',
				'house rollback --site "courier"'
			),
		] );

		write( join( site.folder, 'site.json' ), '{' );
		expect( examineHouses( data ) ).toEqual( [
			found( 'problem', 'site.json is damaged' ),
		] );
	} );
} );

describe( 'a named Python', () => {
	function examine( python ) {
		vi.stubEnv( 'HONEST_HEADLINES_PYTHON', python );
		onTestFinished( () => void vi.unstubAllEnvs() );
		return examinePython( scratchFolder() );
	}

	test( 'must exist', async () => {
		expect( await examine( join( scratchFolder(), 'python' ) ) ).toEqual(
			found( 'warning', 'does not run', 'HONEST_HEADLINES_PYTHON' )
		);
	} );

	test( 'is compared with the pins, whatever its build of PyTorch', async () => {
		const pins = Object.fromEntries(
			readFileSync( join( TRAIN_FOLDER, 'requirements.in' ), 'utf8' )
				.trim()
				.split( '\n' )
				.map( ( line ) => line.split( '==' ) )
		);
		const packages = {
			...pins,
			torch: `${ pins.torch }+cpu`,
			numpy: '1.0',
			transformers: undefined,
		};
		const python = write(
			join( scratchFolder(), 'python' ),
			`#!/bin/sh\necho '${ JSON.stringify( packages ) }'`,
			0o700
		);
		expect( await examine( python ) ).toEqual(
			found(
				'warning',
				`has numpy 1.0 in place of ${ pins.numpy }, no transformers.`
			)
		);
	} );
} );

test( 'an endpoint that refuses its key is told from one that answers', async () => {
	const url = await scratchServer( ( { headers }, response ) =>
		response
			.writeHead( headers.authorization === 'Bearer right' ? 200 : 401, {
				'content-type': 'text/event-stream',
			} )
			.end( 'data: [DONE]\n\n' )
	);
	const endpoint = { url, model: 'large', seconds: 60 };
	expect( await examineEndpoint( { ...endpoint, key: 'right' } ) ).toEqual(
		found( 'ok', 'large answers' )
	);
	expect( await examineEndpoint( { ...endpoint, key: 'wrong' } ) ).toEqual(
		found( 'warning', 'Check the key' )
	);
} );

describe( 'a running server', () => {
	const READY = {
		status: 'ok',
		version,
		device: { provider: 'cpu', reason: '' },
		models: [],
	};
	const FAILED = {
		status: 'failed',
		models: [
			{
				name: 'faithfulness',
				state: 'failed',
				error: 'The disk is full.',
			},
		],
	};

	test.each( [
		[ 'is ready', {}, TOKEN, found( 'ok', 'accepts the token' ) ],
		[
			'has another token',
			{},
			'other',
			found( 'problem', 'refuses this token', 'server’s user' ),
		],
		[
			'runs as another user',
			{},
			undefined,
			found( 'problem', 'no token here' ),
		],
		[
			'is older',
			{ version: '0.0.1' },
			TOKEN,
			found( 'warning', 'runs 0.0.1', 'Restart' ),
		],
		[
			'is downloading',
			{ status: 'downloading' },
			TOKEN,
			found( 'warning', 'only numbers' ),
		],
		[
			'has lost a model',
			FAILED,
			TOKEN,
			found( 'problem', 'faithfulness: The disk is full.' ),
		],
	] )( 'that %s', async ( _, state, token, finding ) => {
		const { url } = await startService( {
			health: async () => ( { ...READY, ...state } ),
		} );
		expect( await examineServer( url, token ) ).toEqual( finding );
	} );

	test.each( [
		[ 301, '', 'redirects' ],
		[ 502, '<h1>Bad Gateway</h1>', 'A proxy' ],
		[ 200, '<h1>It works</h1>', 'is not an Honest Headlines server' ],
		[
			403,
			'{"error":{"code":"forbidden","message":"Set HONEST_HEADLINES_HOSTS."}}',
			'says: Set HONEST_HEADLINES_HOSTS.',
		],
	] )(
		'that answers %d is not sent the token',
		async ( status, body, words ) => {
			const sent = [];
			const url = await scratchServer( ( { headers }, response ) => {
				sent.push( headers.authorization );
				response
					.writeHead( status, { location: '/elsewhere' } )
					.end( body );
			} );
			expect( await examineServer( url, TOKEN ) ).toEqual(
				found( 'problem', words )
			);
			expect( sent ).toEqual( [ undefined ] );
		}
	);

	test( 'that hangs up cannot be reached', async () => {
		const url = await scratchServer( ( { socket } ) => socket.destroy() );
		expect( await examineServer( url, TOKEN ) ).toEqual(
			found( 'problem', 'cannot be reached', 'honest-headlines serve' )
		);
	} );
} );
