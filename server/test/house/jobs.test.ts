import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readHouse } from '../../src/house/folder.ts';
import { withEvent } from '../../src/house/jobs/progress.ts';
import { Site } from '../../src/house/sites.ts';
import { nodeOptions } from '../../src/runtime/node-options.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { DATA, houseFolder } from './models.ts';
import {
	filesHolding,
	give,
	isRunning,
	scratchSettings,
	startServer,
	until,
} from './server.ts';

const trainer = [
	process.execPath,
	fileURLToPath( new URL( './scripted-trainer.js', import.meta.url ) ),
];
const TEXT = 'the text of an article';

const step = ( number, loss = 1 / number ) => ( {
	event: 'progress',
	stage: 'likelihood',
	share: number / 10,
	secondsLeft: 60 - number,
	step: number,
	loss,
} );
const checkpoint = ( number ) => ( {
	event: 'checkpoint',
	stage: 'likelihood',
	step: number,
} );
const hasEnded = ( job ) => job.ended;

function scriptOf( ...starts ) {
	const log = join( scratchFolder(), 'log' );
	return {
		text: JSON.stringify( { log, starts, TEXT } ),
		starts: () =>
			existsSync( log )
				? readFileSync( log, 'utf8' )
						.trim()
						.split( '\n' )
						.map( JSON.parse )
				: [],
	};
}

async function train( site, script, input = {} ) {
	const posts = await site.upload( script.text );
	return site.call( 'POST', '/jobs', {
		posts,
		minutes: 1,
		install: true,
		...input,
	} );
}

const allGone = ( script ) =>
	until(
		() =>
			! script
				.starts()
				.flatMap( ( { pids } ) => pids )
				.some( isRunning )
	);

beforeEach( () => void vi.stubEnv( 'HONEST_HEADLINES_PYTHON', '' ) );

test( 'a job reports its progress, adds a model that is not yet live, and leaves no article behind', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings, { trainer } ) ).as( 'daily' );
	await give( settings, 'daily', 'house-old' );
	await site.promote( 'house-old' );
	const script = scriptOf( [
		{ event: 'data', data: DATA },
		'chatter that is no event',
		step( 1 ),
		step( 2 ),
		{ makes: houseFolder( 'house-new' ) },
	] );
	const { id } = await train( site, script, {
		by: 'admin',
		filter: { sections: [ '--out', 'Town & country' ], from: '2024-01-31' },
		clicks: await site.upload( TEXT, '../../clicks.CSV' ),
	} );

	expect( await site.jobWhen( hasEnded ) ).toMatchObject( {
		id,
		state: 'done',
		by: 'admin',
		model: 'house-new',
		share: 1,
		resumes: 0,
		data: DATA,
		losses: [
			{ step: 1, loss: 1 },
			{ step: 2, loss: 0.5 },
		],
	} );
	expect( await site.call( 'GET', '' ) ).toMatchObject( {
		live: 'house-old',
		models: [ { id: 'house-new' }, { id: 'house-old' } ],
	} );
	const [ { flags, priorities } ] = script.starts();
	expect( priorities ).toEqual( [ 19, 19 ] );
	expect( flags ).toEqual(
		expect.arrayContaining( [
			'--minutes=1',
			'--section=--out',
			'--section=Town & country',
			'--from=2024-01-31',
			expect.stringMatching( /^--clicks=.*\/clicks\.csv$/ ),
			expect.stringMatching( /^--against=/ ),
		] )
	);
	expect( filesHolding( settings.dataFolder, TEXT ) ).toEqual( [] );
	await allGone( script );
} );

test( 'two servers run one job between them, and either can cancel it', async () => {
	const settings = scratchSettings();
	const [ one, two ] = [
		await startServer( settings, { trainer } ),
		await startServer( settings, { trainer } ),
	];
	const script = scriptOf( [ step( 3 ) ] );
	const answers = await Promise.all(
		[ one, two ].map( ( server ) => train( server.as( 'daily' ), script ) )
	);
	expect(
		answers.map( ( { state, error } ) => state ?? error.code ).sort()
	).toEqual( [ 'busy', 'running' ] );
	const other = answers[ 0 ].error ? one : two;
	const { id, secondsLeft } = await other
		.as( 'daily' )
		.jobWhen( ( { share } ) => share === 0.3 );
	expect( secondsLeft ).toBe( 57 );

	const weekly = one.as( 'weekly' );
	const overview = await weekly.call( 'GET', '' );
	expect( [ overview.busy, overview.job ] ).toEqual( [ true, undefined ] );
	expect( await weekly.call( 'POST', `/jobs/${ id }/cancel` ) ).toMatchObject(
		{ error: { code: 'not_found' } }
	);

	await other.as( 'daily' ).call( 'POST', `/jobs/${ id }/cancel` );
	expect( await other.as( 'daily' ).jobWhen( hasEnded ) ).toMatchObject( {
		state: 'cancelled',
	} );
	await allGone( script );
	expect( script.starts() ).toHaveLength( 1 );
	// The refused request keeps its upload.
	expect( filesHolding( settings.dataFolder, TEXT ) ).toEqual( [
		expect.stringContaining( 'uploads' ),
	] );
	expect( await weekly.call( 'GET', '' ) ).toMatchObject( { busy: false } );
} );

test( 'a job resumes after it is killed, and again on another server after its own stops', async () => {
	const settings = scratchSettings();
	const first = await startServer( settings, { trainer } );
	const script = scriptOf(
		[ step( 1 ), checkpoint( 1 ), step( 2, 9 ), step( 3, 9 ) ],
		[ step( 2 ), checkpoint( 2 ) ],
		[ step( 4 ), { makes: houseFolder( 'house-new' ) } ]
	);
	await train( first.as( 'daily' ), script );
	await first.as( 'daily' ).jobWhen( ( { losses } ) => losses.length === 3 );
	process.kill( script.starts()[ 0 ].pids[ 0 ], 'SIGKILL' );
	await first.as( 'daily' ).jobWhen( ( job ) => job.checkpoint.step === 2 );
	await first.close();
	await allGone( script );
	expect( ( await first.as( 'daily' ).call( 'GET', '' ) ).job.state ).toBe(
		'interrupted'
	);

	const second = await startServer( settings, { trainer } );
	const job = await second.as( 'daily' ).jobWhen( hasEnded );
	expect( job ).toMatchObject( { state: 'done', resumes: 2 } );
	expect( job.losses.map( ( { loss } ) => loss ) ).toEqual( [
		1, 0.5, 0.25,
	] );
	expect(
		script.starts().map( ( { hasCheckpoint } ) => hasCheckpoint )
	).toEqual( [ false, true, true ] );
} );

test( 'a server that is killed leaves no process behind', async () => {
	const script = scriptOf( [] );
	const folder = scratchFolder();
	writeFileSync( join( folder, 'posts' ), script.text );
	const command = [
		...trainer,
		join( folder, 'posts' ),
		`--out=${ join( folder, 'out' ) }`,
	];
	const source = new URL(
		'../../src/house/jobs/background.ts',
		import.meta.url
	);
	const server = spawn( process.execPath, [
		...nodeOptions(),
		'--eval',
		`import( ${ JSON.stringify(
			source
		) } ).then( ( { runInBackground } ) => runInBackground( ${ JSON.stringify(
			command
		) }, () => {}, new AbortController().signal ) )`,
	] );
	onTestFinished( () => void server.kill() );
	await until( () => script.starts().length );
	expect( script.starts()[ 0 ].pids.map( isRunning ) ).toEqual( [
		true,
		true,
	] );
	server.kill( 'SIGKILL' );
	await allGone( script );
} );

test.each( [
	[
		'a full disk',
		[ { dies: 'OSError: [Errno 28] No space left on device' } ],
		'disk_full',
		/disk is full/,
		1,
	],
	[
		'bad data',
		[
			{
				event: 'failed',
				error: { code: 'too_little_data', message: '40 are needed.' },
			},
			{ dies: '.' },
		],
		'too_little_data',
		/40 are needed/,
		1,
	],
	[
		'a crash that comes back',
		[ checkpoint( 1 ), { dies: 'ValueError: bad shape' } ],
		'model_failed',
		/3 times.*bad shape/,
		4,
	],
] )(
	'%s fails the job, says so, and leaves the live model',
	async ( _, steps, code, message, starts ) => {
		const settings = scratchSettings();
		const site = ( await startServer( settings, { trainer } ) ).as(
			'daily'
		);
		await give( settings, 'daily', 'house-old' );
		await site.promote( 'house-old' );
		const script = scriptOf( steps );
		await train( site, script );
		expect( await site.jobWhen( hasEnded ) ).toMatchObject( {
			state: 'failed',
			error: { code, message: expect.stringMatching( message ) },
		} );
		expect( script.starts() ).toHaveLength( starts );
		expect( await site.check() ).toMatchObject( { model: 'house-old' } );
		expect( filesHolding( settings.dataFolder, TEXT ) ).toEqual( [] );
	}
);

test( 'a finished model that cannot be added is kept, and the job says where', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings, { trainer } ) ).as( 'daily' );
	const save = vi.spyOn( Site.prototype, 'save' ).mockImplementation( () => {
		throw new Error( 'ENOSPC: no space left on device, write' );
	} );
	onTestFinished( () => save.mockRestore() );
	await train( site, scriptOf( [ { makes: houseFolder( 'house-new' ) } ] ) );
	const { error } = await site.jobWhen( hasEnded );
	expect( error.code ).toBe( 'disk_full' );
	const [ , folder ] = /is kept in (.*), for/.exec( error.message );
	expect( readHouse( folder ).name ).toBe( 'house-new' );
	expect( filesHolding( settings.dataFolder, TEXT ) ).toEqual( [] );
} );

test( 'Python is not installed until its size has been told and accepted', async () => {
	const site = ( await startServer( scratchSettings(), { trainer } ) ).as(
		'daily'
	);
	const { python } = await site.call( 'GET', '' );
	expect( python.ready ).toBe( false );
	expect( await train( site, scriptOf( [] ), { install: false } ) ).toEqual( {
		error: {
			code: 'conflict',
			message: expect.stringContaining( `${ python.gigabytes } GB` ),
		},
	} );
} );

test( 'a long loss curve is thinned evenly, and keeps its ends', () => {
	let job = { losses: [] };
	for ( let number = 1; number <= 3000; number++ ) {
		job = withEvent( job, step( number, number ) );
	}
	const steps = job.losses.map( ( point ) => point.step );
	expect( [ steps.length, steps[ 0 ], steps.at( -1 ) ] ).toEqual( [
		400, 1, 3000,
	] );
	expect(
		Math.max( ...steps.slice( 1 ).map( ( one, i ) => one - steps[ i ] ) )
	).toBeLessThan( 20 );
} );

test( 'a job that starts afresh counts its new checkpoints', () => {
	const events = [
		checkpoint( 90 ),
		{ event: 'note', code: 'restarted', message: 'Afresh.' },
		checkpoint( 4 ),
	];
	expect( events.reduce( withEvent, { notes: [] } ).checkpoint.step ).toBe(
		4
	);
} );

test( 'a damaged live model is named when it keeps a job from starting', async () => {
	const settings = scratchSettings();
	const site = ( await startServer( settings, { trainer } ) ).as( 'daily' );
	await give( settings, 'daily', 'house-old' );
	await site.promote( 'house-old' );
	const folder = new Site( settings.dataFolder, 'daily' ).find( 'house-old' );
	writeFileSync( join( folder, 'appeal', 'weights.json' ), '{}' );
	expect( ( await train( site, scriptOf( [] ) ) ).error ).toEqual( {
		code: 'conflict',
		message: expect.stringMatching( /house-old\. Roll that back first/ ),
	} );
} );
