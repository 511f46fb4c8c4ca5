/** The entry point of a worker process. It holds one model, and does one job at a time. */
import { setPriority } from 'node:os';
import { messageOf } from '../../contract/failure.ts';
import { prepareModel } from '../store/prepare.ts';
import { loadClassifier, loadProofreader } from './classifier.ts';
import { loadGenerator } from './generator.ts';
import { tryProvider } from './probe.ts';
import type { JobName, Jobs, Reply, Request } from './protocol.ts';
import { testClassifier, testGenerator, testProofreader } from './self-test.ts';

type Handlers = {
	[ Name in JobName ]?: (
		input: Jobs[ Name ][ 'input' ],
		signal: AbortSignal
	) => Promise< Jobs[ Name ][ 'output' ] >;
};

const handlers: Handlers = {
	probe: tryProvider,
	// Imported here, so that the other workers do not hold the dictionaries.
	async loadComposer( { folder } ) {
		const { loadComposer } = await import( './composer.ts' );
		handlers.compose = await loadComposer( folder );
		return null;
	},
	async prepare( { model, ...settings }, signal ) {
		await prepareModel( model, settings, () => {}, signal );
		return null;
	},
	async load( { name, model, provider } ) {
		if ( name === 'faithfulness' ) {
			const classifier = await loadClassifier( model, provider );
			await testClassifier( classifier, model );
			Object.assign( handlers, classifier );
		} else if ( name === 'proofreader-en' ) {
			const proofread = await loadProofreader( model, provider );
			await testProofreader( proofread, model );
			handlers.entail = proofread;
		} else {
			const generate = await loadGenerator( model, provider );
			await testGenerator( generate, model );
			handlers.generate = generate;
		}
		return null;
	},
};

try {
	// On Linux a priority is a thread's own, and the inference threads take this one's.
	setPriority( Number( process.argv[ 2 ] ) );
} catch {}

const running = new Map< number, AbortController >();
let queue = Promise.resolve();

process.on( 'message', ( request: Request ) => {
	const { id } = request;
	if ( request.job === 'cancel' ) {
		running.get( id )?.abort();
		return;
	}
	const controller = new AbortController();
	running.set( id, controller );
	queue = queue.then( async () => {
		let reply: Reply;
		try {
			controller.signal.throwIfAborted();
			const output = await handlers[ request.job ]!(
				request.input as never,
				controller.signal
			);
			reply = { id, output };
		} catch ( error ) {
			reply = { id, error: messageOf( error ) };
		}
		running.delete( id );
		process.send!( reply, undefined, {}, () => {} );
	} );
} );

// A signal can reach the whole process group. The parent decides when a worker ends.
process.on( 'SIGINT', () => {} );
process.on( 'SIGTERM', () => {} );
process.on( 'disconnect', () => process.exit() );
