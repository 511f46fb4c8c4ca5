import { describe, expect, test } from 'vitest';
import { engineOn } from '../../src/check/engine.ts';
import { appealOf } from '../../src/headlines/appeal.ts';
import { typeChancesOf } from '../../src/headlines/forward-references/predictor.ts';
import { proposeTypes } from '../../src/headlines/forward-references/proposer.ts';
import { sensationOf } from '../../src/headlines/sensation.ts';

const { style, appeal } = engineOn( {} );

const typesOf = ( headline, lang ) =>
	Object.entries( typeChancesOf( headline, lang, style ) )
		.filter( ( [ , chance ] ) => chance > 0.5 )
		.map( ( [ type ] ) => type );

const scoresOf = ( headline, lang ) => [
	appealOf( headline, appeal[ lang ] ),
	sensationOf( headline, lang, style ),
	...Object.values( proposeTypes( headline, lang, style ) ),
	...Object.values( typeChancesOf( headline, lang, style ) ),
];

describe( 'the predictor', () => {
	test.each( [
		[ 'demonstrative', 'en', 'This bridge ended a ferry route' ],
		[ 'personal-pronoun', 'en', 'He steered the ferry for 30 years' ],
		[ 'definite-article', 'en', 'The toll bridge that ended a ferry' ],
		[ 'ellipsis', 'en', 'The bridge opened, and then…' ],
		[ 'imperative', 'en', 'Meet the last ferry crew' ],
		[ 'interrogative', 'en', 'Why the ferry is stopping' ],
		[ 'general-noun', 'en', 'One thing islanders will miss' ],
		[ 'location-adverb', 'en', 'Here are the new bus stops' ],
		[ 'demonstrative', 'zh', '这座桥让渡轮停航' ],
		[ 'interrogative', 'zh', '渡輪為何停航' ],
		[ 'location-adverb', 'zh', '新公交站设在这里' ],
	] )( 'finds %s in %s: %s', ( type, lang, headline ) => {
		expect( typesOf( headline, lang ) ).toContain( type );
	} );

	test.each( [
		[ 'en', 'Ferry to stop this week' ],
		[ 'en', 'The mayor resigns' ],
		[ 'en', 'Captain says he will retire' ],
		[ 'zh', '渡轮三月停航' ],
		[ 'zh', '其他航线不受影响' ],
	] )( 'finds that, in %s, "%s" withholds nothing', ( lang, headline ) => {
		expect( typesOf( headline, lang ) ).toEqual( [] );
	} );

	test( 'knows a question from its first words', () => {
		expect( typesOf( 'Why the', 'en' ) ).toContain( 'interrogative' );
	} );
} );

test.each( [
	[ 'en', 'Ferry to stop in March', 'Court jails mayor for fraud' ],
	[ 'zh', '渡轮三月停航', '公司发布新款手机' ],
] )( 'in %s, the proposal depends on the story', ( lang, one, other ) => {
	expect( proposeTypes( one, lang, style ) ).not.toEqual(
		proposeTypes( other, lang, style )
	);
} );

test.each( [
	[
		'en',
		'You won’t believe what this captain did',
		'Ferry captain retires after 30 years of service',
	],
	[ 'zh', '太突然了！渡轮竟然说停就停', '交通局宣布渡轮将于三月起停止运营' ],
] )( 'in %s, bait outscores a longer summary', ( lang, bait, summary ) => {
	expect( sensationOf( bait, lang, style ) ).toBeGreaterThan( 0.5 );
	expect( sensationOf( summary, lang, style ) ).toBeLessThan( 0.5 );
	expect( appealOf( bait, appeal[ lang ] ) ).toBeGreaterThan(
		appealOf( summary, appeal[ lang ] )
	);
} );

test.each( [
	[
		'en',
		'Here’s why the café ferry stops',
		"Here's Why the Café Ferry Stops",
	],
	[
		'en',
		'Here’s why the café ferry stops',
		'HERE’S WHY THE CAFÉ FERRY STOPS',
	],
	[ 'en', 'Ferry loses 1,200 riders', 'Ferry loses 35 riders' ],
	[ 'zh', '渡轮为何停航？', '渡輪為何停航?' ],
	[ 'zh', '大桥通车，渡轮停航', '大橋通車　渡輪停航' ],
] )( 'in %s, "%s" scores as "%s" does', ( lang, one, other ) => {
	expect( scoresOf( one, lang ) ).toEqual( scoresOf( other, lang ) );
} );

test.each( [
	'',
	' ',
	'?',
	'🚢',
	'__proto__ constructor',
	'this '.repeat( 100 ),
] )( 'every score of odd input %# is between 0 and 1', ( headline ) => {
	for ( const score of [
		...scoresOf( headline, 'en' ),
		...scoresOf( headline, 'zh' ),
	] ) {
		expect( score ).toBeGreaterThanOrEqual( 0 );
		expect( score ).toBeLessThanOrEqual( 1 );
	}
} );
