import type { Span } from '../../../contract/shared.ts';
import { spanOfMatch, type Scan } from '../scan.ts';

const NOT_QUANTITIES = new RegExp(
	[
		/(?:https?:\/\/|www\.|pic\.twitter\.com\/)[!-~]{1,300}/,
		/[@#][a-z_]\w{0,40}/,
		/&#\d{1,6};/,
		// Telephone numbers, version numbers and addresses of machines.
		/(?<![\d-])(?:\+?\d{1,3}-)?\d{3}-\d{3,4}-\d{4}(?!\d)/,
		/(?<![\d.])(?!\d{1,3}(?:\.\d{3}){2}|\d{4}\.)\d{1,3}(?:\.\d{1,3}){2,3}(?!\d)/,
		/(?<![\d.])\d{1,3}(?:\.\d{1,9})?e[+-]?\d{1,3}\b/,
		// Longer than any amount that a double holds exactly.
		/\d{17,}/,
		// List markers and footnotes.
		/^[ \t]{0,8}(?:\d{1,2}(?:[.)](?= )|[、)]|\.(?=\p{sc=Han}))|[一二三四五六七八九十]{1,2}、)/u,
		/\[\d{1,3}\]/,
	]
		.map( ( { source } ) => source )
		.join( '|' ),
	'gmu'
);

/** Where digits and number words claim nothing. */
export function notClaims( { folded, words }: Scan ): Span[] {
	return [ NOT_QUANTITIES, words.idioms ]
		.flatMap( ( pattern ) =>
			[ ...folded.matchAll( pattern ) ].map( spanOfMatch )
		)
		.sort( ( a, b ) => a.start - b.start );
}
