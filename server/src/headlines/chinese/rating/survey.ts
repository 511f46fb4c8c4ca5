/** What the rating needs to know of an article, worked out once for all of its candidates. */
import { wordsOf } from '../../../text/terms.ts';
import { scoreOf } from '../../ranker.ts';
import type { Clause } from '../clause.ts';
import type { Desk } from '../drafting.ts';
import { phrasingFeatures, type PhrasingRankers } from './phrasing.ts';

const TOPICS = 5;

export interface Survey extends Pick< Desk, 'outline' | 'weightOf' > {
	/** In characters, where a Latin word or a figure counts as one. */
	sizeOf: ( places: number[] ) => number;
	/** The chance that an editor's headline has the word. */
	chanceAt: ( place: number ) => number;
	mentionsOf: ( place: number ) => number;
	isThing: ( place: number ) => boolean;
	phrasingOf: ( places: number[] ) => Record< keyof PhrasingRankers, number >;
	/** The nouns that a headline is likeliest to have, the likeliest first. */
	topics: string[];
	statements: Clause[];
	lead: { sentence: number; keys: Set< string >; name?: string };
}

export function sum( values: number[] ): number {
	return values.reduce( ( total, value ) => total + value, 0 );
}

export function surveyOf(
	{ outline, salience, weightOf }: Desk,
	rankers: PhrasingRankers
): Survey {
	const { tokens, roles, clauses } = outline;
	const sizes = tokens.map( ( { key } ) => wordsOf( key ).length );
	const copied = new Map< string, number >();
	const mentions = new Map< string, number >();
	tokens.forEach( ( { key }, place ) => {
		copied.set(
			key,
			Math.max( copied.get( key ) ?? 0, salience[ place ]!.copied )
		);
		mentions.set( key, ( mentions.get( key ) ?? 0 ) + 1 );
	} );
	const keyAt = ( place: number ): string => tokens[ place ]!.key;
	const chanceAt = ( place: number ): number => copied.get( keyAt( place ) )!;
	const isThing = ( place: number ): boolean =>
		keyAt( place ).length > 1 && /[Nn]/.test( roles[ place ]! );
	const things = [ ...tokens.keys() ].filter( isThing );
	const statements = clauses.filter( ( { kind } ) => kind === 'statement' );
	const { sentence } = tokens[ statements[ 0 ]?.from ?? 0 ]!;
	const lead = tokens.filter( ( token ) => token.sentence <= sentence );
	const phrasings = new Map< string, ReturnType< Survey[ 'phrasingOf' ] > >();
	return {
		outline,
		weightOf,
		sizeOf: ( places ) => sum( places.map( ( place ) => sizes[ place ]! ) ),
		chanceAt,
		mentionsOf: ( place ) => mentions.get( keyAt( place ) )!,
		isThing,
		phrasingOf( places ) {
			const id = places.join();
			if ( ! phrasings.has( id ) ) {
				const features = phrasingFeatures(
					places.map( ( place ) => tokens[ place ]! )
				);
				phrasings.set( id, {
					form: scoreOf( features, rankers.form ) / 3,
					relevance: scoreOf( features, rankers.relevance ) / 3,
				} );
			}
			return phrasings.get( id )!;
		},
		topics: [
			...new Set(
				things
					.toSorted( ( a, b ) => chanceAt( b ) - chanceAt( a ) )
					.map( keyAt )
			),
		].slice( 0, TOPICS ),
		statements,
		lead: {
			sentence,
			keys: new Set( lead.map( ( { key } ) => key ) ),
			name: lead.find(
				( _, place ) => roles[ place ] === 'N' && isThing( place )
			)?.key,
		},
	};
}
