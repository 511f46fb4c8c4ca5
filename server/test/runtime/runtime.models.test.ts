import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Runtime } from '../../src/runtime/runtime.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from '../fixtures/scratch.ts';

const runtime = new Runtime( readSettings(), { whileDownloading: 'wait' } );
afterAll( () => runtime.close() );

const referenceOf = ( name ) =>
	JSON.parse(
		readFileSync( join( MODELS_FOLDER, name, 'reference.json' ), 'utf8' )
	);
const pairs = referenceOf( 'faithfulness' );
const prompts = referenceOf( 'generator-en' );

const asPyTorch = ( { entailment, neutral, contradiction } ) => ( {
	entailment: expect.closeTo( entailment, 3 ),
	neutral: expect.closeTo( neutral, 3 ),
	contradiction: expect.closeTo( contradiction, 3 ),
} );
const generate = ( text, steers, signal = undefined ) =>
	runtime.generate( { text, steers, maxTokens: 40 }, signal );
const states = async () =>
	( await runtime.health() ).models.map( ( { state } ) => state );

test.each( pairs )(
	'the base model and the adapter agree with PyTorch on "$hypothesis"',
	async ( pair ) => {
		const { sentences, support, bait, payoff } = pair.reading;
		expect( await runtime.entail( pair ) ).toEqual( asPyTorch( pair ) );
		// Training keeps the article's keys and values in 16 bits.
		const near = ( chance ) => expect.closeTo( chance, 2 );
		expect(
			await runtime.read( { headline: pair.hypothesis, sentences } )
		).toMatchObject( {
			support: near( support ),
			bait: near( bait ),
			payoff: payoff.map( near ),
		} );
	}
);

test( 'checking does not load the generator', async () => {
	await runtime.fetch();
	await runtime.warm( 'faithfulness' );
	expect( await states() ).toEqual( [ 'loaded', 'cached' ] );
} );

test.each( prompts )(
	'the generator agrees with PyTorch on "$text"',
	async ( { prompt, steer, text, logProbability } ) => {
		// The adapter is merged here, and training keeps the encoder's output in 16 bits.
		expect(
			await generate( prompt, [ { ...steer, opening: text } ] )
		).toEqual( [
			[ { text, logProbability: expect.closeTo( logProbability, 2 ) } ],
		] );
	}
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
		expect( together[ i ] ).toEqual(
			alone.map( ( { text, logProbability } ) => ( {
				text,
				logProbability: expect.closeTo( logProbability, 3 ),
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
	expect( await runtime.entail( pairs[ 0 ] ) ).toEqual(
		asPyTorch( pairs[ 0 ] )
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
	await expect( other.warm( 'faithfulness' ) ).rejects.toThrow( /ENOENT/ );
	expect( await other.health() ).toMatchObject( { status: 'failed' } );
	expect( await other.fetch() ).toEqual( [
		expect.stringMatching( /Could not fetch/ ),
		expect.stringMatching( /Could not fetch/ ),
	] );
} );
