/** Teasers, answer first: a fact is taken out of the source, and the generator writes around the gap. */
import { Converter } from 'opencc-js/cn2t';
import type { ForwardReference, Span } from '../../contract/shared.ts';
import { spanOf, type Sentence } from '../../text/sentences.ts';
import { blanksOf, type Blank } from './blanks.ts';
import { isBound } from './cuts.ts';
import { deskFor, placesOf, type Desk, type Generator } from './drafting.ts';
import { speakerOf } from './grammar.ts';
import type { Clause } from './outline.ts';
import { STAND_IN } from './roles.ts';
import { anchorOf, fluencyOf, type Statement } from './statements.ts';

const MOST_BLANKS = 8;

export interface Teaser {
	headline: string;
	merit: number;
	type: ForwardReference;
	payoff: Span;
}

const toTraditional = Converter( { from: 'cn', to: 'tw' } );

/** For the few words that a teaser adds. */
function scriptOf( { source }: Desk ): ( words: string ) => string {
	const han = source.tokens.filter( ( { key } ) => /^\p{sc=Han}+$/u.test( key ) );
	const folded = han.filter( ( { text, key } ) => text !== key );
	return folded.length > han.length / 8 ? toTraditional : String;
}

function payoffAt( { source }: Desk, place: number ): Span {
	return spanOf( source.sentences[ source.tokens[ place ]!.sentence ]! );
}

async function around(
	{ from, to, words, type, answer, pull }: Blank,
	desk: Desk,
	prose: Sentence[],
	generator: Generator,
	longest: number
): Promise< Teaser[] > {
	const { source } = desk;
	const standIn = { ...source.tokens[ from ]!, key: words, text: scriptOf( desk )( words ), tag: STAND_IN };
	const tokens = source.tokens.toSpliced( from, to - from, standIn );
	const gapped = await deskFor( { ...source, tokens }, prose, generator );
	const clause = gapped.outline.clauseAt[ from ]!;
	const asks = type === 'interrogative';
	const drafts = await gapped.draft(
		[ { manner: 'plain', voice: 'rewrite', focus: placesOf( clause ) } ],
		longest - 1
	);
	const told = source.tokens[ answer ]!;
	return drafts
		.filter(
			( { pieces } ) =>
				pieces.some( ( { place } ) => place === from ) &&
				// After a colon, it would be the speaker who asks.
				! pieces.some( ( { key } ) => ( key === told.key && ! words.includes( key ) ) || key === ':' ) &&
// A figure in the first half leaves little to wonder about.
! /\d.*，/.test( gapped.textOf( { pieces } ).replace( /[a-z][\w .]*/gi, '' ) )
		)
		.map( ( draft ) => {
			// The network has seldom met the stand-in, which says nothing of the wording.
			const surprise = draft.pieces
				.filter( ( { place } ) => place === from || place === from + 1 )
				.reduce( ( sum, { chance } ) => sum + chance, 0 );
			const fluency = fluencyOf( { ...draft, chance: draft.chance - surprise } );
			return {
				headline: gapped.textOf( draft ) + ( asks ? '？' : '' ),
				merit: fluency + anchorOf( draft, gapped ) + pull / 2 - 1.8,
				type,
				payoff: payoffAt( desk, answer ),
			};
		} )
		.sort( ( a, b ) => b.merit - a.merit )
		.slice( 0, 1 );
}

function stretch( { source }: Desk, from: number, to: number ): string {
	return source.tokens
		.slice( from, to )
		.map( ( { text } ) => text )
		.join( '' );
}

/** With a title, if that is short. */
function nameOf( desk: Desk, voice: Clause ): string | undefined {
	const { outline } = desk;
	const last = speakerOf( outline, voice );
	if ( last === undefined ) {
		return undefined;
	}
	const { subject, predicate } = outline.clauseAt[ last ]!;
	let first = last;
	while ( isBound( outline, first ) ) {
		first--;
	}
	const whole = stretch( desk, subject, last + 1 );
	if ( last < predicate && whole.length <= 12 && ! /[今昨][天日]/.test( whole ) && /^[Nnm]*N[Nnm]*$/.test( outline.roles.slice( subject, last + 1 ) ) ) {
		return whole;
	}
	return outline.tokens[ last ]!.tag.startsWith( 'nr' ) && first < last + 1 && stretch( desk, first, last + 1 ).length > 2
		? stretch( desk, first, last + 1 )
		: undefined;
}

/** The subject or the object of a clause, if the story is about it. */
function topicOf( desk: Desk, { subject, predicate, to }: Clause ): string | undefined {
	const { roles, tokens } = desk.outline;
	const object = to - ( /(?<=[ve])[Nn]+$/.exec( roles.slice( predicate, to ) )?.[ 0 ].length ?? 0 );
	return [ [ subject, predicate ] as const, [ object, to ] as const ]
		.filter(
			( [ from, end ] ) =>
				/^[Nn][Nnmd]*$/.test( roles.slice( from, end ) ) &&
				/^(?:n|x|l|j|vn|latin|term|title)/.test( tokens[ end - 1 ]!.tag ) &&
				! /(?:方面?|政府|部|人士?|内容|情况)$/.test( tokens[ end - 1 ]!.key )
		)
		.map( ( [ from, end ] ) => ( {
			text: stretch( desk, from, end ),
			weight: Math.max( ...desk.salience.slice( from, end ).map( ( { copied } ) => copied ) ),
		} ) )
		.filter( ( { text, weight } ) => text.length >= 4 && text.length <= 14 && weight > 0.15 )
		.sort( ( a, b ) => b.weight - a.weight )[ 0 ]?.text;
}

/** Holds back what someone said: of the story, or of the subject of their words. */
function quoting( desk: Desk, statements: Statement[] ): Teaser[] {
	const { clauses, clauseAt } = desk.outline;
	const inScript = scriptOf( desk );
	return clauses.flatMap( ( clause ) => {
		const { voice, kind, from } = clause;
		const name = voice && kind === 'statement' && /^(?!.*(?:报道|报导|媒)).*(?:表示|认为|指出?|[说称]|强调|回应)$/.test( voice.text ) && nameOf( desk, voice );
		if ( ! name ) {
			return [];
		}
		const story = statements.slice( 0, 10 ).find(
( { headline, pieces, anchor, fluency } ) =>
! /[，：]/.test( headline ) && headline.length + name.length < 28 && anchor > 0.7 && fluency > -0.55 &&
				! pieces.some( ( { key, place } ) => clauseAt[ place ]!.voice || place >= voice.from || key === desk.outline.tokens[ voice.about! ]!.key )
		);
const topic = topicOf( desk, clause );
const isTopic = topic && ! topic.includes( name ) && ! name.includes( topic );
		const verb = voice.text.includes( '回应' ) ? '这样回应' : '这样说';
		const payoff = payoffAt( desk, from );
		const type = 'demonstrative' as const;
		return [
			...( story && clauses.indexOf( clause ) === clauses.findIndex( ( other ) => other.kind === 'statement' && other.voice?.about === voice.about )
				? [ { headline: `${ story.headline }，${ name }${ inScript( verb ) }`, merit: story.fluency - 0.5, type, payoff } ]
				: [] ),
			...( isTopic
				? [ { headline: `${ inScript( '谈' ) }${ topic }，${ name }${ inScript( verb ) }`, merit: desk.weightOf( clause ) - 1.05, type, payoff } ]
				: [] ),
		];
	} );
}

export async function teasersOf(
	desk: Desk,
	statements: Statement[],
	prose: Sentence[],
	generator: Generator,
	longest: number
): Promise< Teaser[] > {
	const promiseOf = ( { from, pull }: Blank ): number =>
		pull + desk.weightOf( desk.outline.clauseAt[ from ]! );
	const teasers = quoting( desk, statements );
	for ( const blank of blanksOf( desk.outline )
		.sort( ( a, b ) => promiseOf( b ) - promiseOf( a ) )
		.slice( 0, MOST_BLANKS ) ) {
		teasers.push( ...( await around( blank, desk, prose, generator, longest ) ) );
	}
		return teasers.sort( ( a, b ) => b.merit - a.merit );
}
