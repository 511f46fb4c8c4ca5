import type { Source } from '../contract/ledger.ts';
import type { Language } from '../contract/shared.ts';
import { fold } from '../numbers/read/fold.ts';
import { languageOf } from '../text/language.ts';
import { sentencesOf, type Sentence } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';

/** A source, searchable by the words and the figures of its sentences. */
export interface SourceIndex {
	id: string;
	lang: Language;
	holders: Map< string, Sentence[] >;
}

/** A sentence of a source, and the words that it shares with a claim. */
export interface Lead {
	sentence: Sentence;
	shared: string[];
}

const MOST_LEADS = 12;
/** "Harborview, Libraries closed: 14", as a table's cells are written out. */
const CELL = /^(.{1,500}): \(?\S*(?: ?\d\S*)(?: \S+)?$(?<![.。])/;
const SAYS_NOTHING =
	/^(?:values?|total|count|number|amount|figure|n|\d{4}|[数數][值量]|合[计計]|金[额額])$/i;

/** What a text is about. A year says that as well as a word does, and other figures do not. */
export function topicOf( text: string ): Set< string > {
	return new Set(
		termsOf( fold( text ) ).filter(
			( term ) =>
				! /^\d/.test( term ) || /^(?:1[89]|20)\d\d$/.test( term )
		)
	);
}

function figuresOf( text: string ): string[] {
	return ( fold( text ).match( /\d+(?:[.,]\d+)*/g ) ?? [] ).map(
		( figure ) => `#${ figure.replaceAll( ',', '' ) }`
	);
}

export function indexSource( { id, text }: Source ): SourceIndex {
	const holders = new Map< string, Sentence[] >();
	for ( const sentence of sentencesOf( text ) ) {
		for ( const term of new Set( [
			...topicOf( sentence.text ),
			...figuresOf( sentence.text ),
		] ) ) {
			const others = holders.get( term ) ?? [];
			holders.set( term, others );
			others.push( sentence );
		}
	}
	return { id, lang: languageOf( text ) === 'zh' ? 'zh' : 'en', holders };
}

function isCell( { sentence }: Lead ): boolean {
	return CELL.test( sentence.text );
}

/** A cell bears on a claim that names both its row and its column. */
function isNamed( { sentence, shared }: Lead ): boolean {
	const labels = (
		CELL.exec( sentence.text )?.[ 1 ]?.split( ', ' ) ?? []
	).filter( ( label ) => ! SAYS_NOTHING.test( label ) );
	return [ labels.slice( 0, -1 ), labels.slice( -1 ) ].every(
		( side ) =>
			! side.length ||
			[ ...topicOf( side.join( ' ' ) ) ].some( ( term ) =>
				shared.includes( term )
			)
	);
}

/** A table's other rows and columns hold every sort of figure, and must not back the one that the claim names. */
function isOutranked( lead: Lead, rival: Lead ): boolean {
	return (
		isCell( lead ) &&
		isCell( rival ) &&
		rival.shared.length > lead.shared.length &&
		lead.shared.every( ( term ) => rival.shared.includes( term ) )
	);
}

/** The sentences that bear most on a claim, in the source's order. Rare words count for most. */
export function leadsFor( claim: string, { holders }: SourceIndex ): Lead[] {
	const leads = new Map< Sentence, Lead & { score: number } >();
	for ( const term of new Set( [
		...topicOf( claim ),
		...figuresOf( claim ),
	] ) ) {
		const sentences = holders.get( term ) ?? [];
		for ( const sentence of sentences ) {
			const lead = leads.get( sentence ) ?? {
				sentence,
				shared: [],
				score: 0,
			};
			leads.set( sentence, lead );
			lead.score += 1 / Math.log2( 1 + sentences.length );
			if ( ! term.startsWith( '#' ) ) {
				lead.shared.push( term );
			}
		}
	}
	const best = [ ...leads.values() ]
		.sort( ( a, b ) => b.score - a.score )
		.slice( 0, 3 * MOST_LEADS )
		.filter( isNamed );
	return best
		.filter(
			( lead ) => ! best.some( ( rival ) => isOutranked( lead, rival ) )
		)
		.slice( 0, MOST_LEADS )
		.sort( ( a, b ) => a.sentence.start - b.sentence.start );
}
