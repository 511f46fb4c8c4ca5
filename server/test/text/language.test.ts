import { expect, test } from 'vitest';
import { isForeign, languageOf } from '../../src/text/language.ts';
import {
	FERRY,
	FRENCH,
	SIMPLIFIED,
	TRADITIONAL,
} from '../fixtures/articles.ts';

test.each( [
	[ 'en', FERRY ],
	[ 'en', 'Sales rose 5%.' ],
	[ 'en', 'Quake kills 12' ],
	[ 'en', 'Acme posts profit. Revenue: $5m. Profit: $1m.' ],
	[ 'en', 'The minister, Wang Lan (王岚), said that the plant would close.' ],
	[ 'zh', SIMPLIFIED ],
	[ 'zh', TRADITIONAL ],
	[ 'zh', 'Norvane Model S Pro 将于下月开售，售价 2999 元。' ],
	[ 'fr', FRENCH ],
	[
		'de',
		'Die Stadt will im kommenden Jahr 14 Büchereien schließen, weil das Geld fehlt.',
	],
	[
		'es',
		'El ayuntamiento cerrará 14 bibliotecas el próximo año por falta de dinero.',
	],
	[
		'nl',
		'De gemeente is van plan om in maart 14 bibliotheken te sluiten, omdat er geen geld is.',
	],
	[ 'ja', '市は来年三月に図書館14館を閉鎖すると発表した。' ],
	[ 'ko', '시는 내년 3월에 도서관 14곳을 폐쇄한다고 발표했다.' ],
	[
		'ru',
		'Город закроет 14 библиотек в следующем году, потому что не хватает денег.',
	],
] )( 'it is %s: %s', ( lang, text ) => {
	expect( languageOf( text ) ).toBe( lang );
} );

test( 'a headline in another script is foreign, and a product name is not', () => {
	expect( isForeign( '渡轮将停航', 'en' ) ).toBe( true );
	expect( isForeign( 'City to close 14 libraries', 'zh' ) ).toBe( true );
	expect( isForeign( 'Norvane S3', 'zh' ) ).toBe( false );
	expect( isForeign( 'Wang Lan (王岚) resigns as minister', 'en' ) ).toBe(
		false
	);
} );
