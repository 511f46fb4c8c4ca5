import { describe, expect, test } from 'vitest';
import { readQuantities } from '../../src/numbers/index.ts';
import { categoryOf } from '../../src/numbers/quantity.ts';
import { findingsOf, langOf } from './newsroom.ts';

const read = ( text: string ) => readQuantities( text, langOf( text ) );

describe( 'values', () => {
	test.each( [
		[ 'two million three hundred thousand and six', 2_300_006 ],
		[ 'one hundred and five', 105 ],
		[ 'a quarter of a million', 250_000 ],
		[ 'a million and a half', 1_500_000 ],
		[ 'one point five billion', 1.5e9 ],
		[ 'half a dozen', 6 ],
		[ '2 lakh crore', 2e12 ],
		[ '12,50,000', 1_250_000 ],
		[ '1.250.000', 1_250_000 ],
		[ '1\u202f250,5', 1_250.5 ],
		[ '3,8', 3.8 ],
		[ '2 1/2', 2.5 ],
		[ 'minus 4', -4 ],
		[ '−4', -4 ],
		[ 'the 500 millionth', 5e8 ],
		[ 'the one hundred twenty-fifth', 125 ],
		[ '5 feet 6 inches', 5.5 ],
		[ '二十万零三千', 203_000 ],
		[ '一万八千亿', 1.8e12 ],
		[ '两千零三', 2_003 ],
		[ '两千三', 2_300 ],
		[ '5万4千6百', 54_600 ],
		[ '1 万 5 千', 15_000 ],
		[ '1億2000萬', 1.2e8 ],
		[ '壹佰貳拾萬', 1.2e6 ],
		[ '百分之二点三八', 2.38 ],
		[ '三成半', 35 ],
		[ '5个半月', 5.5 ],
		[ '一百千瓦', 100 ],
		[ '民國113年', 2_024 ],
	] )( '%s is %d', ( text, value ) => {
		expect( read( text ).map( ( quantity ) => quantity.value ) ).toEqual( [
			value,
		] );
	} );

	test( 'figures that follow each other stay apart', () => {
		expect( read( '100，200' ).map( ( { value } ) => value ) ).toEqual( [
			100, 200,
		] );
		expect(
			read( 'In 2019 500 people left' ).map( ( { value } ) => value )
		).toEqual( [ 2019, 500 ] );
	} );
} );

describe( 'what a figure keeps', () => {
	test.each( [
		[ 'its precision', 'It was 1.70%', { step: 0.01 } ],
		[
			'its hedge, unit and period',
			'It costs up to £90 a year',
			{
				text: '£90',
				bound: 'ceiling',
				period: 'year',
				unit: { currencies: [ 'GBP' ] },
			},
		],
		[
			'its direction and role',
			'Prices fell to 3%',
			{ direction: 'down', role: 'level' },
		],
		[
			'what it counts',
			'Some 12 passengers were hurt',
			{ counted: 'passengers', outcome: 'injured', bound: 'about' },
		],
		[
			'the scale of its range',
			'$3-5 million',
			{ value: 3e6, range: 'low' },
		],
		[ 'the top of a vague amount', '三十多万人', { value: 3e5, top: 4e5 } ],
		[
			'both sides of a score',
			'以3比2获胜',
			{ kind: 'score', value: 3, against: 2 },
		],
	] )( '%s', ( _, text, kept ) => {
		expect( read( text )[ 0 ] ).toMatchObject( kept );
	} );

	test( 'the gunmen are not the dead', () => {
		expect(
			read( 'Two gunmen killed 12' ).map( ( { outcome } ) => outcome )
		).toEqual( [ undefined, 'dead' ] );
	} );

	test( 'its category', () => {
		expect(
			read(
				'On 5 June 2021, 12 died, rents rose 3% to $900 and 4 roads shut'
			).map( ( quantity ) => categoryOf( quantity, false ) )
		).toEqual( [
			'date',
			'month',
			'year',
			'population',
			'percentage',
			'price',
			'other',
		] );
	} );
} );

describe( 'names and idioms are not claims', () => {
	test.each( [
		'Covid-19 cases ease',
		'Search for MH370 resumes',
		'G7 leaders back 5G plan',
		'Boeing 737 Returns to Service',
		'Windows 11 update stalls',
		'F-35 deal signed',
		'No one saw it coming',
		'Mayor calls 911',
		'Shop to open 24/7',
		'Life after 9/11',
		'Formula One comes to town',
		'One of the best days',
		'Mayor on cloud nine',
		'Zero tolerance for litter',
		'Double standards at the council',
		'Half-hearted reform stalls',
		'Nurses march on city hall',
		'Crash closes Route 66',
		'Second-hand shops boom',
		'Tenants back to square one',
		'Council opens Pier 39 café',
		'Crowds flock to the Studio 54 show',
		'Owner shuts the Harbour 19 nightclub',
		'Ring 555-010-4477 or see https://example.org/2024/17',
		'居民一起种树，十分高兴',
		'万一下雨，千万不要出门',
		'一带一路论坛开幕',
		'三星在四川建厂',
		'小吃五花八門，遊客七嘴八舌',
		'周三举行统一考试',
		'十四五规划进一步落实',
		'雙十一零售火熱',
		'iPhone 15 支持5G网络',
		'歼20亮相航展',
	] )( '%s', ( headline ) => {
		const body =
			langOf( headline ) === 'en'
				? 'The town has 340 homes. Work took six weeks.'
				: '全镇共有340户。工程历时六周。';
		expect( findingsOf( headline, body ) ).toEqual( [] );
	} );
} );
