/** The entry point of a worker process. It holds one model, and does one job at a time. */
import { messageOf } from '../../contract/failure.ts';
import { loadClassifier } from './classifier.ts';
import { loadGenerator } from './generator.ts';
import { tryProvider } from './probe.ts';
import type { JobName, Jobs, Reply, Request } from './protocol.ts';
import { testClassifier, testGenerator } from './self-test.ts';

type Handlers = {
	[ Name in JobName ]?: (
		input: Jobs[ Name ][ 'input' ],
		signal: AbortSignal
	) => Promise< Jobs[ Name ][ 'output' ] >;
};

const handlers: Handlers = {
	probe: tryProvider,
	// Imported here, so that the other workers do not hold the dictionaries.
	async compose( commission, signal ) {
		const { loadComposer } = await import( './composer.ts' );
		handlers.compose = await loadComposer();
		return handlers.compose( commission, signal );
	},
	async load( { name, model, provider } ) {
		if ( name === 'faithfulness' ) {
			const classifier = await loadClassifier( model, provider );
			await testClassifier( classifier.read, model );
			Object.assign( handlers, classifier );
		} else {
			const generate = await loadGenerator( model, provider );
			await testGenerator( generate, model );
			handlers.generate = generate;
		}
		return null;
	},
};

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

// Ctrl-C reaches the whole process group. The parent decides when a worker ends.
process.on( 'SIGINT', () => {} );
process.on( 'disconnect', () => process.exit() );
