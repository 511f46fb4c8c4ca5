import { expect, test } from 'vitest';
import { chooseLanes, chooseSteps, runSteps, summarise } from '../run-steps.ts';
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
	expect( summarise( outcomes, 1 ) ).toMatch(
		/FAILED.*step: bad\npassed.*step: good\nFAILED.*in all$/m
	);
} );

test.each( [ 1, 2 ] )(
	'with %i lanes, the summary ends with the last lines of what failed',
	async ( lanes ) => {
		const parts = {
			bad: async ( _signal, write ) => {
				write( `the start\n${ 'a line\n'.repeat( 100 ) }the cause\n` );
				throw new Error( 'An expected failure.' );
			},
			good: async ( _signal, write ) => write( 'all is well\n' ),
		};
		const outcomes = await runSteps(
			[ { name: 'step', needs: [], parts } ],
			new AbortController().signal,
			lanes,
			() => {}
		);
		const summary = summarise( outcomes, 1 );
		expect( summary ).toMatch(
			/in all\n\n== How "step: bad" ended\n(a line\n)+the cause\nAn expected failure\.$/
		);
		expect( summary ).not.toMatch( /the start|all is well/ );
	}
);

test( 'two lanes start from both ends, run each part once, and keep its lines together', async () => {
	const started = [];
	let finishLong;
	const part = ( name, work ) => async ( _signal, write ) => {
		started.push( name );
		write( `${ name } begins\n` );
		await work();
		write( `${ name } ends\n` );
	};
	const parts = {
		first: part( 'first', () =>
			Promise.reject( new Error( 'An expected failure.' ) )
		),
		second: part( 'second', () => finishLong() ),
		// It can end only if the others run beside it.
		long: part(
			'long',
			() => new Promise( ( resolve ) => ( finishLong = resolve ) )
		),
	};
	let output = '';
	const outcomes = await runSteps(
		[ { name: 'step', needs: [], parts } ],
		new AbortController().signal,
		2,
		( text ) => ( output += text )
	);
	expect( started ).toEqual( [ 'first', 'long', 'second' ] );
	expect( output ).toContain( '== step: long\nlong begins\nlong ends\n' );
	expect( output ).toContain( 'first begins\nAn expected failure.\n' );
	expect( summarise( outcomes, 7 ) ).toMatch(
		/FAILED.*first\npassed.*second\npassed.*long\nFAILED +7 s {2}in all$/m
	);
} );

test( 'a small machine gets one lane, unless it asks for two', () => {
	expect( chooseLanes( '', 2, 24e9 ) ).toBe( 2 );
	expect( chooseLanes( '', 1, 24e9 ) ).toBe( 1 );
	expect( chooseLanes( '', 8, 8e9 ) ).toBe( 1 );
	expect( chooseLanes( '2', 1, 8e9 ) ).toBe( 2 );
	expect( () => chooseLanes( 'many' ) ).toThrow( 'Use 1 or 2.' );
} );
