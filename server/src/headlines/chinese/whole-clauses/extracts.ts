/** The article's own clauses, chosen by two linear rankers. */
import { sentencesOf } from '../../../text/sentences.ts';
import { termsOf } from '../../../text/terms.ts';
import { scoreOf, type Ranker } from '../../ranker.ts';
import { lengthOf, type Candidate } from '../../writer.ts';
import { runsOf } from './clauses.ts';

const SENTENCES = 40;
const LONGEST_SENTENCE = 600;
const SHORTEST = 8;
const LONGEST = 34;
const PAIRS = [ '“”', '「」', '《》', '『』', '‘’' ];

/** A headline made of the article's own clauses, so it keeps their script and their wording. */
export interface Extract {
	headline: string;
	/** Its place in the article, for the ranker of relevance. */
	features: string[];
}

function isBalanced( text: string ): boolean {
	return PAIRS.every(
		( [ open, close ] ) =>
			text.split( open! ).length === text.split( close! ).length
	);
}

/** How a text opens and closes, which is what tells a headline from a fragment. */
export function formFeatures( headline: string ): string[] {
	const characters = [
		...headline
			.replace( /^.*：/, '' )
			.replace( /\d[\d.,]*/g, '0' )
			.replace( /[a-z]+/gi, 'a' )
			.replace( /\s/g, '' ),
	];
	return [ 1, 2, 3 ].flatMap( ( size ) => [
		`^${ characters.slice( 0, size ).join( '' ) }`,
		`${ characters.slice( -size ).join( '' ) }$`,
	] );
}

export function extractsOf( body: string ): Extract[] {
	const sentences = sentencesOf( body )
		.slice( 0, SENTENCES )
		.map( ( { text } ) => ( text.length > LONGEST_SENTENCE ? '' : text ) );
	const vocabularies = sentences.map(
		( text ) => new Set( termsOf( text ) )
	);
	const shareHeldBy = (
		text: string,
		others: Set< string >[],
		least: number
	): number => {
		const terms = termsOf( text );
		const held = terms.filter(
			( term ) =>
				others.filter( ( other ) => other.has( term ) ).length >= least
		);
		return Math.round( ( 8 * held.length ) / Math.max( 1, terms.length ) );
	};
	const size = Math.round( Math.log2( sentences.length ) );

	return sentences.flatMap( ( sentence, place ) =>
		[ ...runsOf( sentence ) ].flatMap(
			( { speaker, clauses, skipped, endsSentence } ) => {
				const headline = `${
					speaker ? `${ speaker }：` : ''
				}${ clauses.join( '，' ) }`;
				const length = lengthOf( headline );
				if (
					length < SHORTEST ||
					length > LONGEST ||
					! isBalanced( headline )
				) {
					return [];
				}
				const rank = Math.round( 2 * Math.log2( 1 + place ) );
				const features = [
					`place ${ rank }`,
					`place ${ rank } skipped ${ Math.min( skipped, 3 ) }`,
					`length ${ Math.floor( length / 3 ) }`,
					`clauses ${
						clauses.length
					} ${ endsSentence } ${ !! speaker }`,
					`recurs ${ shareHeldBy(
						headline,
						vocabularies,
						2
					) } in ${ size }`,
					`recurs often ${ shareHeldBy(
						headline,
						vocabularies,
						4
					) } in ${ size }`,
					`lead ${
						place
							? shareHeldBy(
									headline,
									vocabularies.slice( 0, 1 ),
									1
							  )
							: 'itself'
					}`,
					...formFeatures( headline ),
				];
				return { headline, features };
			}
		)
	);
}

export type ExtractRankers = Record< 'relevance' | 'form', Ranker >;

/** Best first. */
export function rankedExtractsOf(
	body: string,
	rankers: ExtractRankers
): Candidate[] {
	return extractsOf( body )
		.map( ( { headline, features } ) => {
			const form = scoreOf( formFeatures( headline ), rankers.form );
			const relevance = scoreOf( features, rankers.relevance );
			// Good form cannot make up for being beside the point, but bad form can sink an extract.
			return {
				headline,
				merit: ( relevance + Math.min( form, 0 ) ) / 4 - 1,
			};
		} )
		.sort( ( a, b ) => b.merit - a.merit );
}
