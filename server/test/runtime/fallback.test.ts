/** The workers here are scripted, so that each way in which a GPU fails can be had without one. */
import { EventEmitter } from 'node:events';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { GPU_SILENCE_MS } from '../../src/runtime/hosted-model.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';

const { fork } = vi.hoisted( () => ( { fork: vi.fn() } ) );
vi.mock( 'node:child_process', () => ( { fork } ) );
vi.mock( '../../src/runtime/stored-model.ts', () => ( {
	StoredModel: class {
		constructor( name, _settings, adapterFile ) {
			Object.assign( this, {
				name,
				files: { adapterFile },
				status: { name, state: 'cached' },
			} );
		}
		async fetch() {}
		assertCached() {}
	},
} ) );

afterEach( () => void vi.useRealTimers() );

const CRASH = Symbol( 'crash' );
const HANG = Symbol( 'hang' );
const DRAFT = { headline: 'Mayor to resign', sentences: [] };

/** `faultOf` gives an error's message, CRASH or HANG. A job that has no fault answers with its worker's provider. */
function machine( faultOf ) {
	const workers = [];
	fork.mockImplementation( () => {
		const worker = Object.assign( new EventEmitter(), {
			kill: () => ( worker.isKilled = true ),
			async send( { id, job, input } ) {
				if ( job === 'load' ) {
					Object.assign( worker, {
						provider: input.provider,
						adapter: input.model.adapterFile,
					} );
					workers.push( worker );
				}
				const { provider, adapter } = worker;
				const fault =
					job === 'cancel'
						? HANG
						: await faultOf( { job, input, provider, adapter } );
				if ( fault === CRASH ) {
					worker.emit( 'close', null, 'SIGSEGV' );
				} else if ( fault !== HANG ) {
					const output =
						job === 'probe'
							? { agrees: true, speedUp: 9 }
							: provider;
					worker.emit(
						'message',
						fault ? { id, error: fault } : { id, output }
					);
				}
			},
		} );
		return worker;
	} );
	const said = [];
	const runtime = new Runtime(
		{ ...readSettings(), device: 'cuda', workers: 2 },
		{
			whileDownloading: 'refuse',
			onDevice: ( device ) => said.push( device ),
		}
	);
	onTestFinished( () => runtime.close() );
	const running = () =>
		workers
			.filter( ( one ) => ! one.isKilled )
			.map( ( one ) => one.provider );
	return { runtime, said, workers, running };
}

const onGpu =
	( failing, fault ) =>
	( { job, provider } ) =>
		job === failing && provider === 'cuda' && fault;

test.each( [
	[
		'crashes in its trial',
		( { job } ) => job === 'probe' && CRASH,
		/CUDA: its worker stopped with SIGSEGV/,
	],
	[
		'cannot load a model',
		onGpu( 'load', 'out of memory' ),
		/faithfulness model failed on CUDA: out of memory/,
	],
	[
		'crashes as it loads',
		onGpu( 'load', CRASH ),
		/failed on CUDA: its worker stopped with SIGSEGV/,
	],
	[
		'fails midway',
		onGpu( 'read', `no kernel for ${ DRAFT.headline }` ),
		/failed on CUDA while it was working\.$/,
	],
	[
		'crashes midway',
		onGpu( 'read', CRASH ),
		/failed on CUDA while it was working\.$/,
	],
] )(
	'when a GPU %s, the CPU answers every request, and that is said once',
	async ( _, faultOf, reason ) => {
		const { runtime, said, running } = machine( faultOf );
		expect(
			await Promise.all( [ 1, 2, 3 ].map( () => runtime.read( DRAFT ) ) )
		).toEqual( [ 'cpu', 'cpu', 'cpu' ] );
		expect( await runtime.generate( {} ) ).toBe( 'cpu' );
		const device = {
			provider: 'cpu',
			reason: expect.stringMatching( reason ),
		};
		expect( await runtime.health() ).toMatchObject( {
			status: 'ok',
			device,
		} );
		expect( said.filter( ( { provider } ) => provider === 'cpu' ) ).toEqual(
			[ device ]
		);
		expect( running() ).toEqual( [ 'cpu', 'cpu' ] );
	}
);

test( 'a GPU that hangs is given up, though the request that hung it has left', async () => {
	vi.useFakeTimers();
	const { runtime, running } = machine( onGpu( 'read', HANG ) );
	expect( await runtime.entail( {} ) ).toBe( 'cuda' );
	await vi.advanceTimersByTimeAsync( 2 * GPU_SILENCE_MS );
	expect( running() ).toEqual( [ 'cuda' ] );

	const leaving = new AbortController();
	const left = runtime.read( DRAFT, leaving.signal );
	await vi.advanceTimersByTimeAsync( GPU_SILENCE_MS - 1 );
	leaving.abort();
	await expect( left ).rejects.toThrow( /abort/ );
	const next = runtime.read( DRAFT );
	await vi.advanceTimersByTimeAsync( 1 );
	expect( await next ).toBe( 'cpu' );
	expect( running() ).toEqual( [ 'cpu' ] );
} );

test( 'a request that comes while the CPU loads does not send the model back to the GPU', async () => {
	let finishLoading;
	const { runtime, workers } = machine(
		( { job, provider } ) =>
			job === 'load' &&
			( provider === 'cuda'
				? 'out of memory'
				: new Promise( ( resolve ) => ( finishLoading = resolve ) ) )
	);
	const first = runtime.read( DRAFT );
	await vi.waitUntil( () => finishLoading, 240_000 );
	const second = runtime.read( DRAFT );
	await new Promise( setImmediate );
	finishLoading();
	expect( await Promise.all( [ first, second ] ) ).toEqual( [
		'cpu',
		'cpu',
	] );
	expect( workers.map( ( { provider } ) => provider ) ).toEqual( [
		'cuda',
		'cpu',
	] );
} );

test( 'a draft or a house’s weights that fail on the CPU too do not cost the GPU', async () => {
	const { runtime, said } = machine(
		( { input, adapter } ) => ( adapter || input === DRAFT ) && 'bad shape'
	);
	const failure = {
		code: 'model_failed',
		message: expect.stringContaining( 'bad shape' ),
	};
	await expect( runtime.read( DRAFT ) ).rejects.toMatchObject( failure );
	await expect(
		runtime.house( { faithfulness: 'adapter' } ).warm()
	).rejects.toMatchObject( failure );
	expect( await runtime.read( {} ) ).toBe( 'cuda' );
	expect( said ).toMatchObject( [ { provider: 'cuda' } ] );
} );

test( 'a model that failed to load is mended without a request for it', async () => {
	let isShort = true;
	const { runtime } = machine(
		( { job } ) => job === 'load' && isShort && 'out of memory'
	);
	await expect( runtime.generate( {} ) ).rejects.toThrow( /out of memory/ );
	expect( ( await runtime.health() ).status ).toBe( 'failed' );
	isShort = false;
	expect( await runtime.mend() ).toEqual( [] );
	const { models } = await runtime.health();
	expect( models.map( ( { state } ) => state ) ).toEqual( [
		'loaded',
		'loaded',
		'cached',
		'cached',
	] );
} );
