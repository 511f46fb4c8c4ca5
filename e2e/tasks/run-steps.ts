import { availableParallelism, totalmem } from 'node:os';
import { messageOf } from '../../server/src/contract/failure.ts';
import type { Part, Step } from './steps.ts';
import { ensureInstalled } from './system-packages.ts';

export interface Outcome {
	label: string;
	passed: boolean;
	seconds: number;
	/** The last lines of a part that failed. */
	ending?: string;
}

const LAST_LINES = 60;

/** No names means every step. */
export function chooseSteps( steps: Step[], names: string[] ): Step[] {
	const known = steps.map( ( { name } ) => name );
	const unknown = names.find( ( name ) => ! known.includes( name ) );
	if ( unknown !== undefined ) {
		throw new Error(
			`There is no step "${ unknown }". The steps are ${ known.join(
				', '
			) }.`
		);
	}
	return steps.filter(
		( { name } ) => names.length === 0 || names.includes( name )
	);
}

/** Two lanes can hold two training runs and two servers at once. */
const BYTES_FOR_TWO_LANES = 15e9;

export function chooseLanes(
	wanted = process.env.HONEST_HEADLINES_TEST_LANES,
	cores = availableParallelism(),
	bytes = Math.min( totalmem(), process.constrainedMemory() || Infinity )
): 1 | 2 {
	if ( ! wanted ) {
		return cores > 1 && bytes >= BYTES_FOR_TWO_LANES ? 2 : 1;
	}
	if ( wanted !== '1' && wanted !== '2' ) {
		throw new Error(
			`HONEST_HEADLINES_TEST_LANES is "${ wanted }". Use 1 or 2.`
		);
	}
	return wanted === '1' ? 1 : 2;
}

type Write = ( text: string ) => void;

/** Two parts' lines must not mix, so one that runs beside another is shown whole when it ends, even by an interruption. */
async function attempt(
	label: string,
	part: Part,
	signal: AbortSignal,
	write: Write,
	isBesideAnother = false
): Promise< Outcome > {
	let output = '';
	const show: Write = ( text ) => {
		output += text;
		if ( ! isBesideAnother ) {
			write( text );
		}
	};
	if ( isBesideAnother ) {
		write( `\nStarted ${ label }\n` );
	}
	show( `\n== ${ label }\n` );
	const start = performance.now();
	let ending: string | undefined;
	try {
		await part( signal, show );
	} catch ( error ) {
		signal.throwIfAborted();
		show( `${ messageOf( error ) }\n` );
		ending = output
			.trim()
			.split( '\n' )
			.slice( 1 )
			.slice( -LAST_LINES )
			.join( '\n' );
	} finally {
		if ( isBesideAnother ) {
			write( output );
		}
	}
	const seconds = ( performance.now() - start ) / 1000;
	return { label, passed: ending === undefined, seconds, ending };
}

/**
 * Runs the parts one after another, or in two lanes. The longest steps are listed last, so the second lane
 * starts from the end, and the two finish at about the same time.
 */
export async function runSteps(
	steps: Step[],
	signal: AbortSignal,
	lanes: 1 | 2 = 1,
	write: Write = ( text ) => process.stdout.write( text )
): Promise< Outcome[] > {
	const needs = [ ...new Set( steps.flatMap( ( step ) => step.needs ) ) ];
	const tools = await attempt(
		'tools',
		() => ensureInstalled( needs, signal ),
		signal,
		write
	);
	if ( ! tools.passed ) {
		return [ tools ];
	}
	const waiting = steps
		.flatMap( ( { name, parts } ) =>
			Object.entries( parts ).map( ( [ label, part ] ) => ( {
				label: `${ name }: ${ label }`,
				part,
			} ) )
		)
		.map( ( job, index ) => ( { ...job, index } ) );
	const outcomes: Outcome[] = [];
	const isSideBySide = lanes === 2 && waiting.length > 1;

	async function runLane( take: 'shift' | 'pop' ): Promise< void > {
		for ( let job; ( job = waiting[ take ]() );  ) {
			outcomes[ job.index ] = await attempt(
				job.label,
				job.part,
				signal,
				write,
				isSideBySide
			);
		}
	}

	// Both lanes must have cleaned up before an interruption ends the run.
	await Promise.allSettled( [
		runLane( 'shift' ),
		isSideBySide && runLane( 'pop' ),
	] );
	signal.throwIfAborted();
	return [ tools, ...outcomes ];
}

/** `wallSeconds` is the time of the whole run. Failures are told again at the end, since a log is often cut to its tail. */
export function summarise( outcomes: Outcome[], wallSeconds: number ): string {
	const total: Outcome = {
		label: 'in all',
		passed: outcomes.every( ( { passed } ) => passed ),
		seconds: wallSeconds,
	};
	const rows = [ ...outcomes, total ].map( ( { label, passed, seconds } ) =>
		[
			passed ? 'passed' : 'FAILED',
			`${ seconds.toFixed( 0 ) } s`.padStart( 6 ),
			label,
		].join( '  ' )
	);
	const endings = outcomes.flatMap( ( { label, ending } ) =>
		ending ? `\n== How "${ label }" ended\n${ ending }` : []
	);
	return [ ...rows, ...endings ].join( '\n' );
}
