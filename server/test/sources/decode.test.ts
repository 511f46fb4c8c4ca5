import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/sources/decode.ts';

const WESTERN = [
	'The café paid €5 – “too much”, it said.',
	'£5',
	'Zoë’s résumé: “€12m”…”',
	'São João, ação, 5°C',
];
const SIMPLIFIED = [
	'海岭市将关闭14家图书馆，裁员85人。',
	'城市,人口\n北京,2189',
];
const TRADITIONAL = [
	'海嶺市將關閉14家圖書館，裁員85人。',
	'城市,人口\n臺北,250',
];

test.each( [
	...WESTERN.map( ( text ) => [ 'windows-1252', text ] ),
	...SIMPLIFIED.map( ( text ) => [ 'gb18030', text ] ),
	...TRADITIONAL.map( ( text ) => [ 'big5', text ] ),
	...[ 'utf-8', 'utf-16le', 'utf-16be' ].flatMap( ( encoding ) =>
		[ WESTERN[ 0 ], SIMPLIFIED[ 0 ] ].map( ( text ) => [ encoding, text ] )
	),
] )( '%s is recognised in %j', ( encoding, text ) => {
	expect( decodeText( iconv.encode( text, encoding ) ) ).toBe( text );
} );

test.each( [ 'utf-8', 'utf-16le', 'utf-16be', 'gb18030' ] )(
	'the byte-order mark of %s is dropped',
	( encoding ) => {
		const text = '海岭市将关闭图书馆';
		expect(
			decodeText( iconv.encode( `\ufeff${ text }`, encoding ) )
		).toBe( text );
	}
);
