import { phrases } from '../phrases.ts';

export const SMALL =
	`zero one two three four five six seven eight nine ten eleven twelve thirteen
	fourteen fifteen sixteen seventeen eighteen nineteen`.split( /\s+/ );
export const TENS =
	'twenty thirty forty fifty sixty seventy eighty ninety'.split( ' ' );

const IRREGULAR: Record< string, string > = {
	one: 'first',
	two: 'second',
	three: 'third',
	five: 'fifth',
	eight: 'eighth',
	nine: 'ninth',
	twelve: 'twelfth',
};

export function ordinalOf( cardinal: string ): string {
	return IRREGULAR[ cardinal ] ?? `${ cardinal.replace( /y$/, 'ie' ) }th`;
}

export const CARDINALS = new Map< string, number >( [
	...SMALL.map( ( word, value ) => [ word, value ] as const ),
	...TENS.map( ( word, place ) => [ word, 20 + 10 * place ] as const ),
	[ 'dozen', 12 ],
	[ 'hundred', 100 ],
	[ 'thousand', 1e3 ],
	[ 'lakh', 1e5 ],
	[ 'million', 1e6 ],
	[ 'crore', 1e7 ],
	[ 'billion', 1e9 ],
	[ 'trillion', 1e12 ],
] );

export const ORDINALS = new Map(
	[ ...CARDINALS ].map( ( [ word, value ] ) => [ ordinalOf( word ), value ] )
);

export const scales = phrases( [
	[ 'dozen', 12 ],
	[ 'hundred', 100 ],
	[ 'thousand|k|grand', 1e3 ],
	[ 'lakh|lakhs|lac', 1e5 ],
	[ 'million|millions|m|mn|mln|mil', 1e6 ],
	[ 'crore|crores|cr', 1e7 ],
	[ 'billion|billions|b|bn|bln|bil', 1e9 ],
	[ 'trillion|t|tn|tln|trn', 1e12 ],
	[ 'quadrillion', 1e15 ],
] );

/** Thousand, million, billion and trillion, in each house style. */
export const SCALE_STYLES = [
	[ 'K', 'M', 'B', 'T' ],
	[ 'k', 'm', 'bn', 'tn' ],
	[ ' thousand', ' million', ' billion', ' trillion' ],
	[ ' thousand', ' mln', ' bln', ' trln' ],
];

export const MONTHS =
	`january february march april may june july august september october
	november december`.split( /\s+/ );

/** The forms of "double", "triple" and so on, in the same order in each row. */
export const MULTIPLES = new Map( [
	[ 0.5, [ 'halve', 'halves', 'halved', 'halving' ] ],
	[ 2, [ 'double', 'doubles', 'doubled', 'doubling', 'twice' ] ],
	[
		3,
		[
			'triple',
			'triples',
			'tripled',
			'tripling',
			'thrice',
			'treble',
			'trebles',
			'trebled',
		],
	],
	[ 4, [ 'quadruple', 'quadruples', 'quadrupled', 'quadrupling' ] ],
	[ 5, [ 'quintuple', 'quintuples', 'quintupled', 'quintupling' ] ],
] );

/** The least and the most that each can mean. */
export const vagueAmounts = phrases< [ number, number ] >( [
	[ 'dozens', [ 20, 200 ] ],
	[ 'a few dozen|several dozen', [ 24, 99 ] ],
	[ 'scores of', [ 30, 300 ] ],
	[ 'hundreds', [ 150, 1_999 ] ],
	[ 'a few hundred|several hundred', [ 200, 999 ] ],
	[ 'thousands', [ 1_500, 199_999 ] ],
	[ 'a few thousand|several thousand', [ 2_000, 9_999 ] ],
	[ 'tens of thousands', [ 15_000, 199_999 ] ],
	[ 'hundreds of thousands', [ 150_000, 999_999 ] ],
	[ 'millions', [ 1.5e6, 999e6 ] ],
	[ 'a few million|several million', [ 2e6, 9.9e6 ] ],
	[ 'tens of millions', [ 15e6, 199e6 ] ],
	[ 'hundreds of millions', [ 150e6, 999e6 ] ],
	[ 'billions', [ 1.5e9, 999e9 ] ],
	[ 'a few billion|several billion', [ 2e9, 9.9e9 ] ],
	[ 'tens of billions', [ 15e9, 199e9 ] ],
	[ 'hundreds of billions', [ 150e9, 999e9 ] ],
	[ 'trillions', [ 1.5e12, 999e12 ] ],
] );

export const impliedCounts = phrases( [
	[ 'none|nobody|nil', 0 ],
	[ 'single|sole|lone|another', 1 ],
	[ 'both|pair|couple|duo|twin|twins', 2 ],
	[ 'trio|triplets|hat trick', 3 ],
	[ 'quartet|quadruplets', 4 ],
	[ 'centenary|centennial|centenarian', 100 ],
	[ 'bicentenary|bicentennial', 200 ],
] );
