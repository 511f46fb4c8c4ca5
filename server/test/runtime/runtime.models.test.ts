import { execFileSync } from 'node:child_process';
import { symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { proofread } from '../../src/headlines/english/proofreading.ts';
import { MODEL_NAMES } from '../../src/runtime/models.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import {
	TOLERANCE,
	expectDraft,
	expectEntailment,
	expectReading,
	pairs,
	prompts,
	proofs,
	within,
} from './reference.ts';

const runtime = new Runtime(
	{ ...readSettings(), device: 'cpu' },
	{ whileDownloading: 'wait' }
);
afterAll( () => runtime.close() );

const generate = ( text, steers, signal = undefined ) =>
	runtime.generate( { text, steers, maxTokens: 40 }, signal );
const states = async () =>
	( await runtime.health() ).models
		.slice( 0, 2 )
		.map( ( { state } ) => state );

test.each( pairs )(
	'the base model and the adapter agree with PyTorch on "$hypothesis"',
	async ( pair ) => {
		await expectEntailment( runtime.entail, pair, TOLERANCE.int8 );
		await expectReading( runtime.read, pair, TOLERANCE.int8 );
	}
);

test( 'checking does not load the generator', async () => {
	await runtime.fetch();
	await runtime.warm( 'faithfulness' );
	expect( await states() ).toEqual( [ 'loaded', 'cached' ] );
} );

test.each( prompts )(
	'the generator agrees with PyTorch on "$text"',
	( prompt ) => expectDraft( runtime.generate, prompt, TOLERANCE.int8 )
);

test( 'each steer in a batch gives what it gives alone, and they differ', async () => {
	const [ { prompt, steer } ] = prompts;
	const steers = [
		steer,
		prompts[ 1 ].steer,
		{ ...steer, opening: 'After 62 years', beams: 2 },
	];
	const together = await generate( prompt, steers );
	expect( new Set( together.flat().map( ( { text } ) => text ) ).size ).toBe(
		4
	);
	expect( together[ 1 ][ 0 ].text ).toContain( '18%' );
	for ( const [ i, one ] of steers.entries() ) {
		const [ alone ] = await generate( prompt, [ one ] );
		expect( together[ i ] ).toMatchObject(
			alone.map( ( { text, logProbability } ) => ( {
				text,
				logProbability: within( TOLERANCE.int8 )( logProbability ),
			} ) )
		);
	}
} );

test( 'a cancelled job rejects, and the next one is unharmed', async () => {
	const [ { prompt, steer, text } ] = prompts;
	const controller = new AbortController();
	const cancelled = generate(
		prompts[ 2 ].prompt,
		[ steer ],
		controller.signal
	);
	setImmediate( () => controller.abort() );
	await expect( cancelled ).rejects.toThrow( /aborted/ );
	expect( await generate( prompt, [ steer ] ) ).toMatchObject( [
		[ { text } ],
	] );
} );

test( 'there is one worker for each model, and one that dies is replaced', async () => {
	await Promise.all( [
		runtime.warm( 'faithfulness' ),
		runtime.warm( 'generator-en' ),
		runtime.warm( 'faithfulness' ),
	] );
	const workers = execFileSync(
		'pgrep',
		[ '-P', String( process.pid ), '-f', 'worker/main' ],
		{ encoding: 'utf8' }
	)
		.trim()
		.split( '\n' );
	expect( workers ).toHaveLength( 2 );
	workers.forEach( ( pid ) => process.kill( Number( pid ), 'SIGKILL' ) );
	await expect
		.poll( states, { timeout: 60_000 } )
		.toEqual( [ 'cached', 'cached' ] );
	await expectReading( runtime.read, pairs[ 0 ], TOLERANCE.int8 );
} );

test.each( proofs )(
	'the proofreader agrees with PyTorch on "$hypothesis"',
	( pair ) => expectEntailment( runtime.proofread, pair, TOLERANCE.int8 )
);

test.each( [
	[ 'Dunmore bank says the tapes were stolen', false ],
	[ 'Dunmore bank says it has lost customer tapes', true ],
] )( 'the proofreader knows who said what: %s', async ( headline, isTrue ) => {
	const story = readStory(
		'Dunmore bank said on Monday that it has lost tapes of customer records. The bank would not say how, but police sources said that the tapes were stolen.',
		'en'
	);
	expect( ( await proofread( headline, story, runtime ) ) === 'sure' ).toBe(
		isTrue
	);
} );

test( 'a cache that vanishes shows in the health, and is fetched again', async () => {
	await runtime.fetch();
	const settings = readSettings();
	const cacheFolder = join( scratchFolder(), 'cache' );
	symlinkSync( settings.cacheFolder, cacheFolder );
	const other = new Runtime(
		{ ...settings, cacheFolder, hub: scratchFolder(), device: 'cpu' },
		{ whileDownloading: 'refuse' }
	);
	onTestFinished( () => other.close() );
	unlinkSync( cacheFolder );
	await expect( other.warm( 'faithfulness' ) ).rejects.toMatchObject( {
		code: 'models_not_ready',
	} );
	expect( await other.health() ).toMatchObject( { status: 'downloading' } );
	expect( await other.mend() ).toEqual(
		MODEL_NAMES.map( () => expect.stringMatching( /Could not fetch/ ) )
	);
} );
