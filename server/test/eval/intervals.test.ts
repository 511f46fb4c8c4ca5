import { expect, test } from 'vitest';
import {
	auc,
	balancedAccuracy,
	calibrationError,
	share,
} from '../../eval/intervals.ts';

const times = ( count, value ) => Array( count ).fill( value );

test( 'a share of 81 in 100 has Wilson’s interval', () => {
	expect( share( [ ...times( 81, true ), ...times( 19, false ) ] ) ).toBe(
		'81.0% (72–87) of 100'
	);
} );

test( 'passing everything is chance, however many rows are honest', () => {
	expect(
		balancedAccuracy( [
			...times( 90, [ true, true ] ),
			...times( 10, [ true, false ] ),
		] )
	).toMatch( /^0\.500/ );
} );

test( 'a tie counts half in the AUC', () => {
	expect(
		auc( [
			[ 0.9, true ],
			[ 0.4, true ],
			[ 0.4, false ],
			[ 0.1, false ],
		] )
	).toMatch( /^0\.875/ );
} );

test( 'a score of 0.9 that is right half the time is off by 0.4', () => {
	expect(
		calibrationError( [
			[ 0.9, true ],
			[ 0.9, false ],
		] )
	).toBe( '0.400' );
} );
