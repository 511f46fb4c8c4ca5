import type { Dimension, Unit } from '../quantity.ts';
import type { Table } from './phrases.ts';

export function unit( dimension: Dimension, factor = 1 ): Unit {
	return { dimension, factor };
}

export function money( currencies: string, factor = 1 ): Unit {
	return { dimension: 'money', factor, currencies: currencies.split( ' ' ) };
}

export const PERCENT = unit( 'percent' );
export const POINTS = unit( 'points' );
export const METRE = unit( 'length' );
export const CELSIUS = unit( 'temperature' );
export const FAHRENHEIT: Unit = {
	...unit( 'temperature', 5 / 9 ),
	offset: -32,
};
export const DAY = unit( 'duration' );
export const SECOND = unit( 'duration', 1 / 86_400 );
export const MINUTE = unit( 'duration', 1 / 1_440 );
export const HOUR = unit( 'duration', 1 / 24 );
export const WEEK = unit( 'duration', 7 );
export const MONTH = unit( 'duration', 365 / 12 );
export const YEAR = unit( 'duration', 365 );
export const MILE = unit( 'length', 1_609.344 );
export const FOOT = unit( 'length', 0.3048 );
export const INCH = unit( 'length', 0.0254 );
export const POUND = unit( 'mass', 0.45359237 );
export const OUNCE = unit( 'mass', 0.028349523 );
export const ACRE = unit( 'area', 4_046.856 );
export const GALLON = unit( 'volume', 3.785412 );
export const BARREL = unit( 'volume', 158.9873 );
export const KILOWATT_HOUR = unit( 'energy' );
export const DOLLAR = money( 'USD AUD CAD NZD HKD SGD TWD' );

const CODES: Table< Unit > = [
	[ '$', DOLLAR ],
	[ '£', money( 'GBP' ) ],
	[ '€', money( 'EUR' ) ],
	[ 'rmb', money( 'CNY' ) ],
	...'USD EUR GBP JPY CNY AUD CAD NZD HKD SGD TWD INR CHF KRW SEK NOK DKK BRL ZAR BTC'
		.split( ' ' )
		.map( ( code ): [ string, Unit ] => [
			code.toLowerCase(),
			money( code ),
		] ),
];

/** Symbols that both languages put before a figure. */
export const SYMBOLS_BEFORE: Table< Unit > = [
	...CODES,
	[ 'us$|u.s.$|us $', money( 'USD' ) ],
	[ 'a$|au$|aud$', money( 'AUD' ) ],
	[ 'c$|ca$|can$', money( 'CAD' ) ],
	[ 'nz$', money( 'NZD' ) ],
	[ 'hk$', money( 'HKD' ) ],
	[ 's$|sg$', money( 'SGD' ) ],
	[ 'nt$', money( 'TWD' ) ],
	[ 'r$', money( 'BRL' ) ],
	[ '¥|￥', money( 'JPY CNY' ) ],
	[ '₹|rs|rs.', money( 'INR PKR' ) ],
	[ '₩', money( 'KRW' ) ],
	[ '₽', money( 'RUB' ) ],
	[ '₦', money( 'NGN' ) ],
	[ '₱', money( 'PHP' ) ],
];

/** Symbols that both languages put after a figure. */
export const SYMBOLS_AFTER: Table< Unit > = [
	...CODES,
	[ '%|٪|﹪', PERCENT ],
	[ '‰', unit( 'percent', 0.1 ) ],
	[ 'bp|bps', unit( 'points', 0.01 ) ],
	[ 'pp|ppt', POINTS ],
	[ 'nm', unit( 'length', 1e-9 ) ],
	[ 'mm', unit( 'length', 0.001 ) ],
	[ 'cm', unit( 'length', 0.01 ) ],
	[ 'm', METRE ],
	[ 'km|kms', unit( 'length', 1_000 ) ],
	[ 'm²|㎡|sqm|sq m', unit( 'area' ) ],
	[ 'km²|sq km', unit( 'area', 1e6 ) ],
	[ 'ml', unit( 'volume', 0.001 ) ],
	[ 'm³', unit( 'volume', 1_000 ) ],
	[ 'mg', unit( 'mass', 1e-6 ) ],
	[ 'kg|kgs', unit( 'mass' ) ],
	[ 'km/h|kph|kmh|kmph', unit( 'speed' ) ],
	[ 'mph', unit( 'speed', 1.609344 ) ],
	[ '°c|° c|ºc|℃', CELSIUS ],
	[ '°f|° f|ºf|℉', FAHRENHEIT ],
	[ 'kw', unit( 'power', 1e3 ) ],
	[ 'mw', unit( 'power', 1e6 ) ],
	[ 'gw', unit( 'power', 1e9 ) ],
	[ 'kwh', KILOWATT_HOUR ],
	[ 'mwh', unit( 'energy', 1e3 ) ],
	[ 'gwh', unit( 'energy', 1e6 ) ],
	[ 'twh', unit( 'energy', 1e9 ) ],
	[ 'kb', unit( 'data', 1e3 ) ],
	[ 'mb', unit( 'data', 1e6 ) ],
	[ 'gb', unit( 'data', 1e9 ) ],
	[ 'tb', unit( 'data', 1e12 ) ],
];

export function unambiguous( table: Table< Unit > ): Table< Unit[] > {
	return table.map( ( [ list, meaning ] ) => [ list, [ meaning ] ] );
}
