import { fork } from 'node:child_process';
import { Failure, type FailureBody } from '../contract/failure.ts';
import { SOURCE_LIMITS, type SourceText } from '../contract/read.ts';
import { EXTENSION, nodeOptions } from '../runtime/node-options.ts';

const ENTRY = new URL( `./reader-main${ EXTENSION }`, import.meta.url );
const MOST_SECONDS = 60;
const MOST_HEAP_MB = 512;

/** A small file can unpack into gigabytes, or keep a parser busy for minutes. Checks must go on meanwhile. */
function readApart(
	name: string,
	bytes: Buffer,
	signal?: AbortSignal
): Promise< SourceText > {
	signal?.throwIfAborted();
	const reader = fork( ENTRY, {
		execArgv: [
			...nodeOptions(),
			`--max-old-space-size=${ MOST_HEAP_MB }`,
		],
		serialization: 'advanced',
		stdio: [ 'ignore', 'ignore', 'ignore', 'ipc' ],
		timeout: MOST_SECONDS * 1_000,
		killSignal: 'SIGKILL',
		signal,
	} );
	return new Promise< SourceText >( ( resolve, reject ) => {
		reader.on( 'message', ( reply: SourceText | FailureBody ) =>
			'error' in reply
				? reject( new Failure( reply.error.code, reply.error.message ) )
				: resolve( reply )
		);
		reader.on( 'error', reject );
		reader.on( 'close', () =>
			reject(
				new Failure(
					'too_large',
					`The file could not be read within ${ MOST_SECONDS } seconds and ${ MOST_HEAP_MB } MB of memory. Add only the part that the article rests on.`
				)
			)
		);
		reader.send( { name, bytes } );
	} ).finally( () => reader.kill( 'SIGKILL' ) );
}

export async function readSource(
	name: string,
	bytes: Buffer,
	signal?: AbortSignal
): Promise< SourceText > {
	if ( bytes.length > SOURCE_LIMITS.megabytes * 2 ** 20 ) {
		throw new Failure(
			'too_large',
			`The file is over the limit of ${ SOURCE_LIMITS.megabytes } MB.`
		);
	}
	return readApart( name, bytes, signal );
}
