/** Prints the table in docs/speed.md. */
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, program } from 'commander';
import {
	serverCommand,
	startInferenceServer,
} from '../../../e2e/site/inference-server.ts';
import { inCache } from '../../../e2e/site/paths.ts';
import { run } from '../../../e2e/site/process/child.ts';
import { pythonWith } from '../../../e2e/tasks/python-environment.ts';
import { runTask } from '../../../e2e/tasks/run-task.ts';
import { messageOf } from '../../src/contract/failure.ts';
import { layOutBases } from '../../src/training/python/bases.ts';
import { editions } from './articles.ts';
import type { Bench, Part } from './bench.ts';
import { benchChecks } from './checks.ts';
import { suggestOn } from './client.ts';
import { benchContention } from './contention.ts';
import { benchMemory } from './memory.ts';
import type { Python } from './pytorch.ts';
import { benchStart } from './start.ts';
import { benchSuggestions } from './suggestions.ts';
import { tableOf, type Figure } from './timing.ts';

const PARTS: Record< string, Part > = {
	checks: benchChecks,
	suggestions: benchSuggestions,
	contention: benchContention,
	start: benchStart,
	memory: benchMemory,
};

async function setUpPyTorch( signal: AbortSignal ): Promise< Python > {
	const bases = inCache( 'tools', 'bench-bases' );
	await layOutBases( bases, inCache() );
	return { program: await pythonWith( 'training', signal ), bases, signal };
}

/** Whatever the part started ends with it, so that the next has the machine to itself. */
async function measure(
	part: Part,
	shared: Pick< Bench, 'server' | 'fresh' >,
	interrupted: AbortSignal
): Promise< Figure[] > {
	const over = new AbortController();
	const signal = AbortSignal.any( [ interrupted, over.signal ] );
	let python: Promise< Python > | undefined;
	try {
		return await part( {
			...shared,
			signal,
			python: () => ( python ??= setUpPyTorch( signal ) ),
		} );
	} finally {
		over.abort();
	}
}

program
	.name( 'npm run bench --' )
	.addArgument(
		new Argument( '[parts...]', 'all, if none is named' ).choices(
			Object.keys( PARTS )
		)
	)
	.parse();

await runTask( async ( signal ) => {
	const machine = `${ cpus()[ 0 ]
		?.model }, ${ availableParallelism() } cores, Node ${
		process.versions.node
	}. Load before the run: ${ loadavg()[ 0 ]!.toFixed( 1 ) }.`;
	await run( serverCommand( 'fetch' ), { show: true, signal } );
	const server = await startInferenceServer( {
		env: {
			HONEST_HEADLINES_DEVICE: 'cpu',
			HONEST_HEADLINES_ENDPOINT_URL: undefined,
		},
		signal,
	} );
	const articles = editions();
	const fresh: Bench[ 'fresh' ] = () => articles.next().value;
	const figures: Figure[] = [];
	let status = 0;
	try {
		await suggestOn( server, fresh().body );
		for ( const name of program.args.length
			? program.args
			: Object.keys( PARTS ) ) {
			console.error( `Measuring ${ name }…` );
			try {
				figures.push(
					...( await measure(
						PARTS[ name ]!,
						{ server, fresh },
						signal
					) )
				);
			} catch ( error ) {
				signal.throwIfAborted();
				console.error(
					`The part "${ name }" could not be measured. ${ messageOf(
						error
					) }`
				);
				status = 1;
			}
		}
	} finally {
		await server.stop();
	}
	console.log( `\n${ machine }\n\n${ tableOf( figures ) }` );
	return status;
} );
