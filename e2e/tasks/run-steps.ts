import { messageOf } from '../../server/src/contract/failure.ts';
import type { Step } from './steps.ts';
import { ensureInstalled } from './system-packages.ts';

export interface Outcome {
	label: string;
	passed: boolean;
	seconds: number;
}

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

export async function runSteps(
	steps: Step[],
	signal: AbortSignal
): Promise< Outcome[] > {
	async function attempt(
		label: string,
		work: () => Promise< unknown >
	): Promise< Outcome > {
		console.log( `\n== ${ label }` );
		const start = performance.now();
		const passed = await work().then(
			() => true,
			( error ) => {
				signal.throwIfAborted();
				console.error( messageOf( error ) );
				return false;
			}
		);
		return { label, passed, seconds: ( performance.now() - start ) / 1000 };
	}

	const needs = [ ...new Set( steps.flatMap( ( step ) => step.needs ) ) ];
	const tools = await attempt( 'tools', () =>
		ensureInstalled( needs, signal )
	);
	const outcomes = [ tools ];
	for ( const { name, parts } of tools.passed ? steps : [] ) {
		for ( const [ label, part ] of Object.entries( parts ) ) {
			outcomes.push(
				await attempt( `${ name }: ${ label }`, () => part( signal ) )
			);
		}
	}
	return outcomes;
}

export function summarise( outcomes: Outcome[] ): string {
	const total: Outcome = {
		label: 'in all',
		passed: outcomes.every( ( { passed } ) => passed ),
		seconds: outcomes.reduce( ( sum, { seconds } ) => sum + seconds, 0 ),
	};
	return [ ...outcomes, total ]
		.map( ( { label, passed, seconds } ) =>
			[
				passed ? 'passed' : 'FAILED',
				`${ seconds.toFixed( 0 ) } s`.padStart( 6 ),
				label,
			].join( '  ' )
		)
		.join( '\n' );
}
