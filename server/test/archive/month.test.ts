import { expect, test } from 'vitest';
import { momentOf } from '../../src/archive/moment.ts';
import { monthOf } from '../../src/archive/month.ts';

test.each( [
	'2024-03-31 23:30:00',
	'2024-03-31T23:30:00-08:00',
	'2024/3/5',
	'20240305',
	'2024年3月5日',
	'民國113年3月5日',
	'Tue, 05 Mar 2024 09:00:00 +0100',
	'March 5, 2024',
	'05-Mar-24',
	'25/03/2024',
	'3/25/24 9:00',
	'03.03.2024',
	'45356',
	'1709629200',
] )( '%s is in March 2024', ( date ) => {
	expect( monthOf( date ) ).toBe( '2024-03' );
} );

test.each( [ '', 'soon', '0000-00-00 00:00:00', '2024-13-01', '05/03/2024' ] )(
	'"%s" has no month that is certain',
	( date ) => expect( monthOf( date ) ).toBeUndefined()
);

test( 'the order settles a date that reads two ways', () => {
	expect( monthOf( '05/03/2024', 'dmy' ) ).toBe( '2024-03' );
	expect( monthOf( '05/03/2024', 'mdy' ) ).toBe( '2024-05' );
	expect( monthOf( '25/03/2024', 'mdy' ) ).toBeUndefined();
} );

test.each( [
	[ '2024/3/5 下午 03:20:00', '15:20' ],
	[ '2024/3/5 上午 12:20:00', '00:20' ],
	[ '2024/3/5 下午 15:20', '15:20' ],
	[ '2024-03-05 3:20 PM', '15:20' ],
] )( '%s is at %s', ( written, clock ) => {
	expect( momentOf( written ) ).toBe( `2024-03-05 ${ clock }:00` );
} );
