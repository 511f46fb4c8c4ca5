import { expect, test } from 'vitest';
import { spansOf } from '../../src/runtime/worker/token-spans.ts';

test.each( [
	[ 'the  theme', [ '▁the', '▁the', 'me' ], [ 'the', 'the', 'me' ] ],
	[
		'云岭：关闭…了',
		[ '▁', '云', '岭', ':', '关闭', '...', '了' ],
		[ '', '云', '岭', '：', '关闭', '…', '了' ],
	],
	[
		'🚨 cafe\u0301 shut',
		[ '[UNK]', '▁café', '▁shut' ],
		[ '', 'cafe\u0301', 'shut' ],
	],
] )(
	'the tokens of "%s" are found as they were typed',
	( text, pieces, typed ) => {
		expect(
			spansOf( pieces, text ).map( ( { start, end } ) =>
				text.slice( start, end )
			)
		).toEqual( typed );
	}
);
