/** One real job, from a crash in mid-training to its model's deletion. The other tests of jobs script the trainer. */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { archiveOf } from '../../../e2e/browser/fixtures/archive.ts';
import { Site } from '../../src/house/sites.ts';
import { locateModel } from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { readSettings } from '../../src/settings.ts';
import { setUpPython } from '../../src/training/python/environment.ts';
import { jsonLines, runCli, startCli } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { adapterFile } from './models.ts';
import {
	STORY,
	clientOf,
	filesHolding,
	give,
	isRunning,
	scratchSettings,
	startServer,
	until,
} from './server.ts';

// The job runs at the lowest priority, so on a busy machine it waits for everything else.
const PATIENCE_MS = 1_800_000;

/** The real Python, with a record of each start and of each step that it took. */
async function recordedPython( cacheFolder ) {
	const real = await setUpPython( cacheFolder, 'training', () => {} );
	const [ command, log ] = [ 'python', 'log' ].map( ( name ) =>
		join( scratchFolder(), name )
	);
	writeFileSync(
		command,
		`#!/usr/bin/env bash\nset -o pipefail\necho "{\\"pid\\": $$}" >> '${ log }'\n'${ real }' "$@" | tee -a '${ log }'\n`,
		{ mode: 0o755 }
	);
	const events = () =>
		readFileSync( log, 'utf8' )
			.match( /^\{.*\}$/gm )
			.map( JSON.parse );
	return {
		command,
		pids: () => events().flatMap( ( { pid } ) => pid ?? [] ),
		steps: () =>
			events().flatMap( ( { event, step } ) =>
				event === 'step' ? step : []
			),
	};
}

async function serve( settings, env ) {
	const child = startCli( [ 'serve', '--port=0' ], {
		HONEST_HEADLINES_DATA: settings.dataFolder,
		HONEST_HEADLINES_TOKEN: settings.token,
		HONEST_HEADLINES_TRAINING_TOKEN: settings.trainingToken,
		...env,
	} );
	let log = '';
	createInterface( { input: child.stderr } ).on(
		'line',
		( line ) => ( log += `${ line }\n` )
	);
	await until(
		() => log.includes( 'Ready.' ) || child.exitCode !== null,
		PATIENCE_MS
	);
	expect( log ).toContain( 'Ready.' );
	const [ url ] = /http:\S+/.exec( /Listening on .*/.exec( log )[ 0 ] );
	return {
		...clientOf( url, settings ),
		crash: () =>
			Promise.all( [ once( child, 'exit' ), child.kill( 'SIGKILL' ) ] ),
	};
}

/** Two editors ask without a pause, from before `change` begins until after it has ended. Returns each one's checks. */
async function whileEditing( site, change ) {
	let asked = 0;
	let isChanging = true;
	// No answer may come from memory.
	const body = () =>
		`${ STORY.body } Some ${ 100 + asked++ } people came to the meeting.`;
	const editors = [
		() => site.check( { body: body() } ),
		async () => {
			const answer = await site.suggest( {
				body: body(),
				count: 1,
			} );
			return answer.suggestions?.[ 0 ] ?? answer;
		},
	].map( async ( ask ) => {
		const answers = [];
		while ( isChanging ) {
			answers.push( await ask() );
		}
		return [ ...answers, await ask() ];
	} );
	await change().finally( () => ( isChanging = false ) );
	return Promise.all( editors );
}

/** Each request was answered in full, by one model and then by the other. */
function expectHandover( editors, from, to ) {
	for ( const answers of editors ) {
		const last = answers.findLastIndex( ( { model } ) => model === from );
		expect( answers ).toMatchObject(
			answers.map( ( _, i ) => ( {
				verdict: 'supported',
				model: i <= last ? from : to,
			} ) )
		);
		expect( answers.at( -1 ).model ).toBe( to );
	}
}

test(
	'a job that a crash cuts off resumes, and its model is promoted under load, moved and deleted',
	async () => {
		const { cacheFolder } = readSettings();
		const settings = scratchSettings( { cacheFolder } );
		const python = await recordedPython( cacheFolder );
		const env = {
			HONEST_HEADLINES_PYTHON: python.command,
			HONEST_HEADLINES_DEVICE: 'cpu',
			HONEST_HEADLINES_ENDPOINT_URL: '',
		};

		const first = await serve( settings, env );
		const { name, buffer } = archiveOf( 48 );
		const posts = await first.as( 'daily' ).upload( buffer, name );
		await first
			.as( 'daily' )
			.call( 'POST', '/jobs', { posts, minutes: 0.2 } );
		const before = await first
			.as( 'daily' )
			.jobWhen( ( job ) => job.checkpoint || job.ended, PATIENCE_MS );
		await first.crash();
		expect( [ before.error, before.checkpoint?.stage ] ).toEqual( [
			undefined,
			'likelihood',
		] );
		await until( () => ! python.pids().some( isRunning ) );
		const stepsBefore = python.steps();

		const second = await serve( settings, env );
		const site = second.as( 'daily' );
		expect( await site.check() ).toMatchObject( {
			verdict: 'supported',
			model: 'default',
		} );
		const job = await site.jobWhen( ( { ended } ) => ended, PATIENCE_MS );
		expect( job.error ).toBeUndefined();
		expect( job ).toMatchObject( {
			id: before.id,
			state: 'done',
			resumes: 1,
		} );
		expect( python.pids() ).toHaveLength( 2 );
		expect( python.steps()[ stepsBefore.length ] ).toBeGreaterThan(
			before.checkpoint.step
		);
		expect( job.losses[ 0 ] ).toEqual( before.losses[ 0 ] );
		const { model: id } = job;
		const card = await site.call( 'GET', `/models/${ id }` );
		expect( card ).toMatchObject( {
			parts: [ 'generator-en' ],
			report: { against: 'default' },
		} );
		expect(
			card.stages.find( ( { stage } ) => stage === 'likelihood' ).steps
		).toBe( python.steps().at( -1 ) );
		expect( filesHolding( settings.dataFolder, '"body"' ) ).toEqual( [] );

		// A few steps can measure either way.
		const promote = async () =>
			expect(
				await site.promote( id, { override: true } )
			).toMatchObject( { live: id } );
		expectHandover( await whileEditing( site, promote ), 'default', id );
		expect( await second.as( 'weekly' ).check() ).toMatchObject( {
			model: 'default',
		} );

		await give( settings, 'daily', 'house-unfit', adapterFile( [ 1 ] ) );
		expect(
			( await site.promote( 'house-unfit', { override: true } ) ).error
				.message
		).toMatch( /live model is unchanged.*fits no layer/ );
		const { suggestions } = await site.suggest( { count: 2 } );
		expect( suggestions[ 0 ] ).toMatchObject( { model: id } );

		const elsewhere = scratchSettings( { cacheFolder } );
		const other = ( await startServer( elsewhere ) ).as( 'daily' );
		const upload = await other.upload(
			await site.call( 'GET', `/models/${ id }/export` ),
			'model.tar.gz'
		);
		expect(
			await other.call( 'POST', '/models', { upload } )
		).toMatchObject( { id, files: card.files } );
		const folder = new Site( elsewhere.dataFolder, 'daily' ).find( id );
		const { lines } = await runCli(
			[ 'suggest', '-', '--json', '--count=2', `--model=${ folder }` ],
			{
				input: jsonLines( { body: STORY.body } ),
				env,
			}
		);
		expect( lines()[ 0 ].suggestions ).toMatchObject(
			suggestions.map( ( { headline, model } ) => ( {
				headline,
				model,
			} ) )
		);

		const rollBack = async () =>
			expect( await site.call( 'POST', '/rollback' ) ).toMatchObject( {
				live: 'default',
			} );
		expectHandover( await whileEditing( site, rollBack ), id, 'default' );

		const adapter = join( folder, 'generator-en', 'adapter.safetensors' );
		const merged = locateModel(
			join( MODELS_FOLDER, 'generator-en' ),
			cacheFolder,
			adapter
		).folder;
		await site.call( 'DELETE', `/models/${ id }` );
		expect( existsSync( merged ) ).toBe( true );
		await other.call( 'DELETE', `/models/${ id }` );
		expect( existsSync( merged ) ).toBe( false );
	},
	2 * PATIENCE_MS
);
