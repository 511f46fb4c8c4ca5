import { expect, test } from 'vitest';
import { f1Of, numeralsIn, rouge1 } from '../../eval/suggestions/overlap.ts';
import {
	capitalsIn,
	sentenceCase,
} from '../../train/examples/generator-en/sentence-case.ts';
import { forwardReferenceReward } from '../../src/training/rewards/parts.ts';

test( 'a published headline keeps the capitals that its article gives', () => {
	expect(
		sentenceCase(
			"Skerrow Ferry's Owner Fires Captain Bell in US Row",
			'The owner of the ferry dismissed Ann Bell, its captain.',
			capitalsIn( [ 'A bell rang in a row, and two fires spread.' ] )
		)
	).toBe( "Skerrow ferry's owner fires captain Bell in US row" );
} );

test( 'the forward-reference reward is a mean over prefixes, so an early sign earns more', () => {
	const predict = ( prefix ) => ( {
		interrogative: Number( /why|为/i.test( prefix ) ),
	} );
	const of = ( headline, lang = 'en' ) =>
		forwardReferenceReward( headline, lang, { interrogative: 1 }, predict );
	expect( of( 'Why the ferry stops' ) ).toBe( 1 );
	expect( of( 'The ferry stops: why' ) ).toBeCloseTo( 1 - 3 / 4 / 8 );
	expect( of( 'The ferry stops' ) ).toBeCloseTo( 7 / 8 );
	expect( of( '渡轮为何', 'zh' ) ).toBeCloseTo( 1 - 2 / 4 / 8 );
} );

test( 'overlap counts each word once, and a numeral without its commas', () => {
	expect( rouge1( 'Ferry ferry stops', 'Skerrow FERRY stops' ) ).toBeCloseTo(
		200 / 3
	);
	expect(
		f1Of( [
			[ [ 3 ], [ 3, 4 ] ],
			[ [], [ 5 ] ],
		] )
	).toBe( 50 );
	expect( numeralsIn( '$1,500.5M for 3rd, 20 more' ) ).toEqual( [
		'1500.5',
		'3',
		'20',
	] );
} );
