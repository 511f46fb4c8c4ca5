import { expect, test } from 'vitest';
import { chooseSteps, runSteps, summarise } from '../run-steps.ts';
import { STEPS } from '../steps.ts';

test( 'steps run in their own order, and all of them by default', () => {
	expect( chooseSteps( STEPS, [] ) ).toEqual( STEPS );
	expect(
		chooseSteps( STEPS, [ 'php', 'lint' ] ).map( ( { name } ) => name )
	).toEqual( [ 'lint', 'php' ] );
} );

test( 'a mistyped step is an error, not an empty run', () => {
	expect( () => chooseSteps( STEPS, [ 'lnit' ] ) ).toThrow(
		'There is no step "lnit". The steps are lint, types'
	);
} );

test( 'a failed part fails the run, and the others still run', async () => {
	const parts = {
		bad: () => Promise.reject( new Error( 'An expected failure.' ) ),
		good: () => Promise.resolve(),
	};
	const outcomes = await runSteps(
		[ { name: 'step', needs: [], parts } ],
		new AbortController().signal
	);
	expect( summarise( outcomes ) ).toMatch(
		/FAILED.*step: bad\npassed.*step: good\nFAILED.*in all$/
	);
} );
