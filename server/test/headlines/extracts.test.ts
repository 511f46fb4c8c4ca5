import { expect, test } from 'vitest';
import { extractsOf } from '../../src/headlines/chinese/whole-clauses/extracts.ts';

const from = ( body ) => extractsOf( body ).map( ( { headline } ) => headline );

test( 'the dateline and the byline stay out', () => {
	expect(
		from( '云岭网北城3月5日电(记者林岚)云岭市将关闭14座图书馆。' )
	).toEqual( [ '云岭市将关闭14座图书馆' ] );
} );

test.each( [
	'工会表示，公司管理层隐瞒了电池故障。',
	'工会指，船厂管理层隐瞒了电池故障。',
	'工会：船厂管理层隐瞒了电池故障。',
	'双方昨天再度会面，工会在记者会上称，船厂管理层隐瞒了电池故障。',
] )( 'a claim never loses its speaker: %s', ( body ) => {
	const claims = from( `${ body }工会称，船厂曾经隐瞒故障。` ).filter(
		( text ) => text.includes( '隐瞒' )
	);
	expect( claims ).not.toHaveLength( 0 );
	expect(
		claims.filter( ( text ) => ! text.startsWith( '工会：' ) )
	).toEqual( [] );
} );

test.each( [
	'如果预算未获通过，云岭市将关闭14座图书馆。',
	'近日有网传消息，云岭市将关闭14座图书馆。',
	'他表示，云岭市将关闭14座图书馆。',
	'“太可惜了，云岭市将关闭14座图书馆。”',
] )( 'what is not claimed outright makes no headline: %s', ( body ) => {
	expect( from( body ) ).toEqual( [] );
} );

test( 'a table row makes no headline', () => {
	expect( from( '全程成人票 | 80元 | 100元' ) ).toEqual( [] );
} );

test( 'a thousands separator does not split a clause', () => {
	expect( from( '渡轮去年运送41,300名乘客。' ) ).toEqual( [
		'渡轮去年运送41,300名乘客',
	] );
} );
