/** How a draft was cut from the article. Most bad drafts are true words, badly cut or badly joined. */
import type { Passage } from '../../faithfulness/evidence.ts';
import { termsOf } from '../../text/terms.ts';
import { tokensOf } from '../wording.ts';

interface Token {
	text: string;
	/** Absent from a function word or a mark. */
	term?: string;
}

// What a sentence loses its meaning without.
const CAVEATS = {
	denial: /\b(?:not?|never|den(?:y|ie[ds])|without|unlikely|refus\w+|fail\w*)\b|n't/i,
	doubt: /\b(?:may|might|could|would|if|expect\w*|likely|reportedly|alleged\w*|propos\w+|plan\w*|appears?|seems?|consider\w*)\b/i,
	speaker:
		/\b(?:sa(?:ys?|id)|told|tells?|according|claim\w*|accus\w+|warn\w*|argu\w+|writes?|believes?|thinks?)\b|:/i,
	quotation: /["“”]/,
	narrator: /\b(?:I|[Ww]e|[Yy]ou|[Oo]ur|[Mm]y)\b/,
};

function read( text: string ): Token[] {
	return tokensOf( text.replace( /’/g, "'" ) ).map( ( token ) => ( {
		text: token,
		term: termsOf( token )[ 0 ],
	} ) );
}

const kindOf = ( token?: Token ): string =>
	token?.term ? '_' : token?.text ?? 'edge';

/** Where each content word of the draft stands in the sentence, or -1. Of several places, the next one on. */
function alignment( words: Token[], sentence: Token[] ): number[] {
	let last = -1;
	return words.map( ( { term } ) => {
		const places = sentence.flatMap( ( one, i ) =>
			one.term === term ? [ i ] : []
		);
		const place = places.find( ( i ) => i > last ) ?? places.at( -1 ) ?? -1;
		last = place < 0 ? last : place;
		return place;
	} );
}

function joinOf( from: number, to: number, sentence: Token[] ): string {
	if ( from < 0 || to < 0 ) {
		return 'foreign';
	}
	if ( to < from ) {
		return 'backward';
	}
	const skipped = sentence.slice( from + 1, to );
	const lost = skipped.filter( ( { term } ) => term ).length;
	if ( lost === 0 ) {
		return 'whole';
	}
	const isAcross = skipped.some( ( { text } ) => /[,;:—"]/.test( text ) );
	return `${ lost > 2 ? 'far' : 'near' }${ isAcross ? ' across' : '' }`;
}

/** The sentence that holds the most of the draft's words. Of equals, the first. */
export function sourceOf( headline: string, passages: Passage[] ): Passage {
	const terms = termsOf( headline );
	const held = passages.map(
		( passage ) =>
			terms.filter( ( term ) => passage.terms.has( term ) ).length
	);
	return passages[ held.indexOf( Math.max( ...held ) ) ]!;
}

/** What was cut away before the draft's first word and after its last, between its words, and from its sense. */
export function cutsIn( headline: string, source: Passage ): string[] {
	const sentence = read( source.text );
	const tokens = read( headline );
	const words = tokens.filter( ( { term } ) => term );
	const places = alignment( words, sentence );
	const beside = ( place: number, step: number ): string =>
		place < 0 ? 'foreign' : kindOf( sentence[ place + step ] );
	const joins = words.slice( 1 ).map( ( word, i ) => {
		const [ from, to ] = [ places[ i ]!, places[ i + 1 ]! ];
		const link = tokens[ tokens.indexOf( word ) - 1 ]!;
		const kind = joinOf( from, to, sentence );
		const isKept = link.term
			? to === from + 1
			: sentence[ to - 1 ]?.text === link.text;
		return { kind, link: `${ kindOf( link ) } ${ isKept }`, isKept };
	} );
	const kinds = joins.map( ( { kind } ) => kind );
	return [
		`before ${ beside( places[ 0 ] ?? -1, -1 ) }`,
		`after ${ beside( places.at( -1 ) ?? -1, 1 ) }`,
		`first join ${ kinds[ 0 ] }`,
		`last join ${ kinds.at( -1 ) }`,
		...kinds.map(
			( kind, i ) =>
				`join ${ kind } ${
					kinds.slice( 0, i ).filter( ( one ) => one === kind ).length
				}`
		),
		...joins.map( ( { link } ) => `link ${ link }` ),
		`new links ${ joins.filter( ( { isKept } ) => ! isKept ).length }`,
		...Object.entries( CAVEATS ).map(
			( [ name, sign ] ) =>
				`${ name } ${ sign.test( source.text ) } ${ sign.test(
					headline
				) }`
		),
	];
}

/** Runs of the draft's tokens that no sentence has. Word endings do not count. */
export function newRunsIn(
	headline: string,
	passages: Passage[]
): { compounds: number; possessives: number; triples: number } {
	const line = ( tokens: Token[] ): string =>
		` ${ tokens.map( ( { term, text } ) => term ?? text ).join( ' ' ) } `;
	const sentences = passages.map( ( { text } ) => read( text ) );
	const article = sentences.map( line ).join( '|' );
	const tokens = read( headline );
	const runs = ( size: number ): Token[][] =>
		tokens
			.slice( size - 1 )
			.map( ( _, i ) => tokens.slice( i, i + size ) )
			.filter( ( run ) => ! article.includes( line( run ) ) );
	const spelled = new Set( sentences.flat().map( ( { text } ) => text ) );
	return {
		compounds: runs( 2 ).filter( ( run ) =>
			run.every( ( { term } ) => term )
		).length,
		possessives: tokens.filter(
			( { text, term } ) =>
				term && text.endsWith( "'s" ) && ! spelled.has( text )
		).length,
		triples: runs( 3 ).length,
	};
}
