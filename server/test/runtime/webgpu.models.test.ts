import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { lavapipeEnv } from '../../../e2e/tasks/lavapipe.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { locateModel } from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { graphsOf } from '../../src/runtime/worker/graphs.ts';
import { openT5 } from '../../src/runtime/worker/t5.ts';
import { openVocabulary } from '../../src/runtime/worker/vocabulary.ts';
import { readSettings } from '../../src/settings.ts';
import {
	TOLERANCE,
	expectEntailment,
	expectReading,
	pairs,
	prompts,
	proofs,
	within,
} from './reference.ts';

const settings = readSettings();
const runtimeOn = ( device ) =>
	new Runtime( { ...settings, device }, { whileDownloading: 'wait' } );

/** The same value, but that each number in it may differ by rounding. */
const nearly = ( value ) =>
	JSON.parse( JSON.stringify( value ), ( _, part ) =>
		typeof part === 'number' ? within( 0.001 )( part ) : part
	);

beforeAll( async () => {
	const env = {
		...( await lavapipeEnv() ),
		HONEST_HEADLINES_PRECISION: 'fp32',
	};
	Object.entries( env ).forEach( ( [ name, value ] ) =>
		vi.stubEnv( name, value )
	);
} );

describe( 'beside the CPU', () => {
	const [ gpu, cpu ] = [ runtimeOn( 'webgpu' ), runtimeOn( 'cpu' ) ];
	afterAll( () => [ gpu, cpu ].forEach( ( runtime ) => runtime.close() ) );

	async function expectTheSame( method, input ) {
		const answer = await gpu[ method ]( input );
		// After a fault the CPU would have answered, and agreed with itself.
		expect( await gpu.device() ).toMatchObject( { provider: 'webgpu' } );
		expect( answer ).toEqual( nearly( await cpu[ method ]( input ) ) );
		return answer;
	}

	// The first two share an article, which stays on the device between them.
	test.each( pairs.slice( 0, 3 ) )(
		'the judge reads "$hypothesis" alike, and as PyTorch does',
		( pair ) =>
			expectReading(
				( claim ) => expectTheSame( 'read', claim ),
				pair,
				TOLERANCE.fp32
			)
	);

	test( 'the proofreader reads alike, and as PyTorch does', () =>
		expectEntailment(
			( pair ) => expectTheSame( 'proofread', pair ),
			proofs[ 2 ],
			TOLERANCE.fp32
		) );

	test(
		'the generator writes the same drafts, in a search that forks',
		{ timeout: 900_000 },
		async () => {
			const [ { prompt, steer, text, logProbability } ] = prompts;
			const [ [ greedy ], forked ] = await expectTheSame( 'generate', {
				text: prompt,
				steers: [ steer, { ...steer, beams: 2 } ],
				maxTokens: 14,
			} );
			expect( greedy ).toMatchObject( {
				text,
				logProbability: within( TOLERANCE.fp32 )( logProbability ),
			} );
			expect( forked ).toHaveLength( 2 );
		}
	);
} );

test( 'keys and values stay on the device from step to step', async () => {
	const model = locateModel(
		join( MODELS_FOLDER, 'generator-en' ),
		settings.cacheFolder
	);
	const open = await graphsOf( model, 'webgpu' );
	let locations;
	const network = await openT5( async ( ...graph ) => {
		const session = await open( ...graph );
		return {
			run( feeds ) {
				locations = Object.keys( feeds )
					.filter( ( name ) => /keys|values/.test( name ) )
					.map( ( name ) => feeds[ name ].location );
				return session.run( feeds );
			},
		};
	}, openVocabulary( model ) );
	const step = await network(
		[ 100, 1 ],
		[ { controls: Array( 32 ).fill( 0 ), focus: [ 0, 0 ] } ]
	);
	for ( const token of [ 0, 100 ] ) {
		await step( [ { token, parent: 0, group: 0 } ] );
	}
	// Twelve layers, each with keys and values of the prompt and of the draft.
	expect( locations ).toEqual( Array( 48 ).fill( 'gpu-buffer' ) );
} );
