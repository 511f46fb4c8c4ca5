import { expect, test } from 'vitest';
import { headlinesIn } from '../../src/headlines/endpoint/lines.ts';
import { inScriptOf } from '../../src/headlines/endpoint/script.ts';
import { SIMPLIFIED, TRADITIONAL } from '../fixtures/articles.ts';

const STOPS = 'Ferry stops in March';
const CLOSES = '云岭市将关闭14座图书馆';
const found = ( text, lang = 'en', finished = true ) =>
	headlinesIn( { text, finished }, lang );

test.each( [
	`1. ${ STOPS }`,
	`- **${ STOPS }**`,
	`<headline1>${ STOPS }</headline1>`,
	`### 2) "${ STOPS }."`,
	`**Headline 3:** “${ STOPS }” (20 characters)`,
	`Sure! Here are five headlines:\r\n\r\n*${ STOPS }*\n\nI hope these help you`,
	`Here are some headlines for the article.\n${ STOPS }\nNote: each one is short`,
	`<think>\nThe user wants a headline\n</think>\n${ STOPS }`,
	`The user wants a headline\n</think>\n${ STOPS }`,
	`\`\`\`json\n[\n  "${ STOPS }",\n]\n\`\`\``,
	`${ STOPS }\n${ STOPS }\nFerry stops because of the\nFerry is "cut off`,
	`${ STOPS }\nFerry <script>stops</script> now\n${ CLOSES }`,
] )( 'the headline alone is taken from %j', ( text ) => {
	expect( found( text ) ).toEqual( [ STOPS ] );
} );

test.each( [
	'23 crew to be offered work',
	'2.4 million pounds lost on route',
	'-5% growth alarms the council',
	'9:30 crossing will be the last',
	'"Cut off" islanders want "a bus"',
	'Here is where the ferry stops',
	'Ferry is sold to the U.S.',
	'The ferry sailed, and then...',
	'What the ferry is up to',
] )( 'nothing is taken off “%s”', ( text ) => {
	expect( found( text ) ).toEqual( [ text ] );
} );

test.each( [
	`好的，以下是标题：\n1、《${ CLOSES }》\n希望这些标题对您有帮助。`,
	`标题一：${ CLOSES }。（12字）`,
	`${ STOPS }\n（1）「${ CLOSES }」`,
] )( 'the Chinese headline alone is taken from %j', ( text ) => {
	expect( found( text, 'zh' ) ).toEqual( [ CLOSES ] );
} );

test( 'a line that was cut off is dropped, and so is unfinished reasoning', () => {
	expect( found( `${ STOPS }\nFerry carried 41,3`, 'en', false ) ).toEqual( [
		STOPS,
	] );
	expect( found( `<think>\n${ STOPS }\n`, 'en', false ) ).toEqual( [] );
} );

test( 'a headline takes its article’s script, and keeps its Latin letters and punctuation', () => {
	const [ simplified, traditional ] = [
		'云岭市关闭图书馆，App读者怎么办？',
		'雲嶺市關閉圖書館，App讀者怎麼辦？',
	];
	for ( const draft of [ simplified, traditional ] ) {
		expect( inScriptOf( SIMPLIFIED, draft ) ).toBe( simplified );
		expect( inScriptOf( TRADITIONAL, draft ) ).toBe( traditional );
	}
	expect( inScriptOf( `${ TRADITIONAL }台北裏`, '台北图书馆里' ) ).toBe(
		'台北圖書館裏'
	);
} );
