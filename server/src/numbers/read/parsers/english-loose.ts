import { PEOPLE } from '../../words/en/lexicon.ts';
import {
	MULTIPLES,
	impliedCounts,
	vagueAmounts,
} from '../../words/en/numerals.ts';
import { matchAt, matched, parser, quantity, type Parser } from '../scan.ts';
import { multiple } from './shares.ts';

const TIMES = new Map(
	[ ...MULTIPLES ].flatMap( ( [ times, forms ] ) =>
		forms.map( ( form ) => [ form, times ] as const )
	)
);

export const englishMultiples = parser(
	new RegExp( `\\b(?:${ [ ...TIMES.keys() ].join( '|' ) })\\b`, 'g' ),
	( match ) => {
		const times = TIMES.get( match[ 0 ] ) ?? 1;
		const figure = matched( match, times, {
			...multiple( times ),
			form: 'words',
			standing: 'soft',
		} );
		// "Fined twice" and "a double murder" count things.
		if ( /^(?:twice|thrice|double|triple)$/.test( match[ 0 ] ) ) {
			figure.otherwise.push( { kind: 'amount', step: 1 } );
		}
		return figure;
	}
);

export const englishVagueAmounts: Parser = ( free ) =>
	vagueAmounts
		.within( free, { start: 0, end: free.length } )
		.filter( ( { start } ) => ! matchAt( /(?<=\d )/y, free, start ) )
		.map( ( { start, end, value: [ value, top ] } ) =>
			quantity( start, end, value, {
				top,
				form: 'vague',
				standing: 'soft',
			} )
		);

const IMPLIED = { form: 'words', standing: 'implied' } as const;

export const noOne = parser( /\bno[ -]one\b/g, ( match ) =>
	matched( match, 0, IMPLIED )
);

const impliedByNoun: Parser = ( free ) =>
	impliedCounts
		.within( free, { start: 0, end: free.length } )
		.filter( ( { end } ) => free.charAt( end + 1 ) !== '\0' )
		.map( ( { start, end, value } ) =>
			quantity( start, end, value, IMPLIED )
		);

const A_PERSON = new RegExp(
	`(?: [\\w\\0-]{1,20}){0,2}? (?:${ PEOPLE })\\b(?!')`,
	'y'
);

/** "A man died", "after a decade", "no deaths". */
const impliedByArticle = parser(
	/\b(?:an?|his|her|no)(?= )/g,
	( match, { folded, words } ) => {
		const end = match.index + match[ 0 ].length;
		if ( match[ 0 ] === 'no' ) {
			return matchAt( /(?: [a-z]{2,20})? [a-z]{2,20}s\b/y, folded, end )
				? matched( match, 0, IMPLIED )
				: undefined;
		}
		const counts =
			matchAt( A_PERSON, folded, end ) ??
			( match[ 0 ].startsWith( 'a' ) &&
				words.unitsAfter.after( match.input, end ) );
		return counts ? matched( match, 1, IMPLIED ) : undefined;
	}
);

export const englishImplied = [ impliedByNoun, impliedByArticle ];
