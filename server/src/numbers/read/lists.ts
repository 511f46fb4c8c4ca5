import type { Span } from '../../contract/shared.ts';
import { spanOf } from '../../text/sentences.ts';
import { ORDINALS } from '../words/en/numerals.ts';
import { fold } from './fold.ts';
import { readNumeral } from './parsers/chinese-numeral.ts';
import type { Passage } from './passage.ts';

export interface List {
	/** The text marks each item of a `marked` list, so its length is beyond doubt. */
	style: 'marked' | 'lines' | 'inline';
	length: number;
	/** The sentences or lines that hold the items. */
	evidence: Span[];
}

const RANKS = [ ...ORDINALS.keys() ].slice( 1, 13 ).join( '|' );
const HAN = '[一二三四五六七八九十]{1,3}';
const MARKER = new RegExp(
	`(?<=^|[.:;!?。；，] {0,2})(?:(?:#|no\\. |tip |step |reason )?\\(?(\\d{1,2})(?:[.):] |[、)]|\\.(?=\\p{sc=Han}))|(?:the )?(${ RANKS })(?:ly)?(?:,|:| is\\b)|\\(?(${ HAN })[、是)]|[第其](${ HAN })[，,、:步招点个]|(首先)|(其次)|(finally|lastly|最后))`,
	'gmu'
);
const BULLET = /^ {0,8}[-*•·●▪■◆] ?\S/;
const LONGEST_ITEM = 300;

function lineAt( body: string, start: number ): Span {
	const length = body
		.slice( start, start + LONGEST_ITEM )
		.search( /\n|(?<=\D[.!?])\s|(?<=[。！？])|$/ );
	return { start, end: start + length };
}

function numbered( body: string, folded: string ): List[] {
	const runs: Span[][] = [];
	for ( const match of folded.matchAll( MARKER ) ) {
		const [ , digits, rank, han, hanRank, firstly, secondly, lastly ] =
			match;
		const run = runs.at( -1 ) ?? [];
		const written =
			digits ??
			han ??
			hanRank ??
			( firstly && '1' ) ??
			( secondly && '2' );
		const place = written
			? readNumeral( written ).value
			: ORDINALS.get( rank ?? '' );
		if ( place === 1 ) {
			runs.push( [ lineAt( body, match.index ) ] );
		} else if ( lastly || place === run.length + 1 ) {
			run.push( lineAt( body, match.index ) );
		}
	}
	return runs.map( ( evidence ) => ( {
		style: 'marked',
		length: evidence.length,
		evidence,
	} ) );
}

/** Runs of bullets, and the lines after one that ends in a colon: the editor sends list items as plain lines. */
function lined( folded: string ): List[] {
	const lists: List[] = [];
	let open: List | undefined;
	for ( const { 0: line, index } of folded.matchAll( /[^\n]+/g ) ) {
		const style = BULLET.test( line ) ? 'marked' : 'lines';
		if (
			style === 'marked'
				? open?.style !== style
				: line.trimEnd().endsWith( ':' )
		) {
			open = { style, length: 0, evidence: [] };
			lists.push( open );
			if ( style === 'lines' ) {
				continue;
			}
		}
		if ( open?.style === style ) {
			open.length = open.evidence.push( {
				start: index,
				end: index + line.length,
			} );
		} else {
			open = undefined;
		}
	}
	return lists;
}

const SERIES = {
	en: /(?<![\w'.-])(?:[\w'.&-]{1,30}(?: [\w'.&-]{1,30}){0,4}[,;] ){0,30}[\w'.&-]{1,30}(?: [\w'.&-]{1,30}){0,4}[,;]? and /g,
	zh: /、(?:[^、，。；\n]{1,20}、){0,30}[^、，。；\n]{1,20}/g,
};

/** "Leeds, York and Hull", or 北京、上海和广州. Where a series starts in English is unsure, so it counts both ways. */
function inline( { sentences, lang }: Passage ): List[] {
	return sentences
		.filter(
			( { text } ) =>
				text.length < 2 * LONGEST_ITEM &&
				( lang === 'zh' || /[,;].* and /.test( text ) )
		)
		.flatMap( ( sentence ) =>
			( sentence.text.match( SERIES[ lang ] ) ?? [] ).flatMap(
				( series ) => {
					const items = series
						.replace( /[,;] and $/, '' )
						.split( /[,;] |、/ ).length;
					const lengths =
						lang === 'en'
							? [ items + 1, items ]
							: [
									items +
										Number( /[和及与與]/.test( series ) ),
									items,
							  ];
					return lengths
						.filter(
							( length ) => length > ( lang === 'en' ? 2 : 1 )
						)
						.map(
							( length ): List => ( {
								style: 'inline',
								length,
								evidence: [ spanOf( sentence ) ],
							} )
						);
				}
			)
		);
}

/** Subheadings are never evidence for a figure, but they can be counted. */
export function readLists(
	body: string,
	passage: Passage,
	asides: Span[]
): List[] {
	const folded = asides.length ? fold( body ) : passage.folded;
	const headings: List = {
		style: 'lines',
		length: asides.length,
		evidence: asides,
	};
	return [
		...numbered( body, folded ),
		...lined( folded ),
		headings,
		...inline( passage ),
	].filter( ( { length } ) => length > 1 );
}
