import { expect, test } from 'vitest';
import { chancesOf, classifiers } from '../../src/headlines/classifier.ts';

const schema = classifiers( [ 'question', 'order' ] );
const stored = {
	format: 1,
	labels: [ 'question', 'order' ],
	weights: { en: { '': [ -2, 0 ], why: [ 2, Math.log( 3 ) ] }, zh: {} },
};

test( 'a feature adds to the bias once, and an unknown one adds nothing', () => {
	const { question, order } = chancesOf(
		[ 'why', 'why', 'ferry' ],
		schema.parse( stored ).en
	);
	expect( question ).toBeCloseTo( 0.5 );
	expect( order ).toBeCloseTo( 0.75 );
} );

test.each( [
	[ 'labels in another order', { labels: [ 'order', 'question' ] } ],
	[ 'a weight missing', { weights: { en: { why: [ 1 ] }, zh: {} } } ],
	[ 'a language missing', { weights: { en: {} } } ],
	[ 'a later format', { format: 2 } ],
] )( 'a file with %s is refused', ( _, change ) => {
	expect( schema.safeParse( { ...stored, ...change } ).success ).toBe(
		false
	);
} );
