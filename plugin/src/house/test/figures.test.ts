import { expect, test } from 'vitest';
import { curvesOf } from '../loss-curves.ts';
import { directionOf } from '../report-text.ts';

test.each( [
	[ 'likeness', 0.5, 6, [], 'better' ],
	[ 'likeness', -0.5, 6, [], 'unclear' ],
	[ 'numbers', 0, 0, [], 'unclear' ],
	[ 'faithfulness', -9, -1, [], 'worse' ],
	[ 'likeness', 0.5, 6, [ { code: 'few_posts' } ], 'unclear' ],
	[ 'teasers', 5, 20, [], undefined ],
] )(
	'a change in %s of %d to %d, with warnings %j, is %s',
	( measure, low, high, warnings, direction ) => {
		const measures = { [ measure ]: { change: { low, high } } };
		expect( directionOf( { measures, warnings }, measure ) ).toBe(
			direction
		);
	}
);

test( 'each stage has a curve on its own scale, and a step taken again replaces the first', () => {
	const losses = [
		[ 'checker', 1, 0.7 ],
		[ 'likelihood', 1, 3 ],
		[ 'likelihood', 2, 9 ],
		[ 'likelihood', 3, 1 ],
		[ 'likelihood', 2, 2 ],
		[ 'rewards', 1, -0.1 ],
		[ 'rewards', 2, -0.1 ],
	].map( ( [ stage, step, loss ] ) => ( { stage, step, loss } ) );
	expect( curvesOf( losses ) ).toEqual( [
		{
			stage: 'likelihood',
			first: 3,
			last: 1,
			points: '0.0,0.0 140.0,40.0 280.0,80.0',
		},
		{
			stage: 'rewards',
			first: -0.1,
			last: -0.1,
			points: '0.0,40.0 280.0,40.0',
		},
	] );
} );
