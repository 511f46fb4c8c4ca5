import type { Story } from '../../check/story.ts';
import { termsOf } from '../../text/terms.ts';
import { framesOf, tokensOf } from '../wording.ts';
import type { AngleName } from './angle.ts';
import { cutsIn, newRunsIn, sourceOf } from './borrowing.ts';
import { inventionsIn, stitchesIn } from './grounding.ts';
import { saysMuch, type Reading } from './reading.ts';

/** A draft, with what the generator knew of it. */
export interface Drafted {
	headline: string;
	angle: AngleName;
	/** The log-probability of each token, and last of its end. */
	steps: number[];
}

/** A measure as the marks that it has reached, so that a linear model can learn a curve. */
function reached( name: string, value: number, marks: number[] ): string[] {
	return marks
		.filter( ( mark ) => value >= mark )
		.map( ( mark ) => `rule:${ name } ${ mark }` );
}

const sum = ( values: number[] ): number =>
	values.reduce( ( a, b ) => a + b, 0 );

function sureness( steps: number[] ): string[] {
	const costs = steps.map( ( step ) => -step );
	const [ worst = 0, next = 0 ] = costs.toSorted( ( a, b ) => b - a );
	return [
		...reached(
			'mean',
			sum( costs ) / costs.length,
			[ 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9 ]
		),
		...reached( 'total', sum( costs ), [ 3, 4, 5, 6, 7, 8, 10, 12 ] ),
		...reached( 'worst', worst, [ 1.2, 1.6, 2, 2.5, 3, 4 ] ),
		...reached( 'next worst', next, [ 1, 1.4, 1.8, 2.2 ] ),
		...reached( 'start', costs[ 0 ]!, [ 0.3, 0.8, 1.5, 2.5 ] ),
		...reached( 'end', costs.at( -1 )!, [ 0.05, 0.2, 0.5, 1 ] ),
	];
}

/** Whether the draft is about what the article is about. */
function centrality(
	headline: string,
	story: Story,
	{ passages }: Reading
): string[] {
	const terms = termsOf( headline );
	const all = story.passages().all.slice( 0, 30 );
	const lead = all.find( saysMuch ) ?? all[ 0 ]!;
	const holders = ( term: string ): number =>
		all.filter( ( one ) => one.terms.has( term ) ).length;
	const topics = [
		...new Set( passages.flatMap( ( one ) => [ ...one.terms ] ) ),
	]
		.sort( ( a, b ) => holders( b ) - holders( a ) )
		.slice( 0, 5 );
	const inLead = terms.filter( ( term ) => lead.terms.has( term ) ).length;
	return [
		...reached(
			'in lead',
			inLead / terms.length,
			[ 0.2, 0.4, 0.6, 0.8, 1 ]
		),
		...reached(
			'of lead',
			inLead / lead.terms.size,
			[ 0.15, 0.3, 0.45, 0.6 ]
		),
		...reached(
			'topics',
			topics.filter( ( term ) => terms.includes( term ) ).length,
			[ 1, 2, 3 ]
		),
		...reached(
			'recurring',
			terms.filter( ( term ) => holders( term ) > 1 ).length /
				terms.length,
			[ 0.3, 0.5, 0.7, 1 ]
		),
		...reached(
			'sentence',
			all.indexOf( sourceOf( headline, all ) ),
			[ 1, 2, 3, 5 ]
		),
	];
}

function borrowing(
	headline: string,
	story: Story,
	{ passages }: Reading
): string[] {
	const inventions = inventionsIn( headline, story ).map( ( word ) =>
		word.toLowerCase()
	);
	const { compounds, possessives, triples } = newRunsIn( headline, passages );
	return [
		...cutsIn( headline, sourceOf( headline, passages ) ),
		...inventions.map( ( word ) => `invented ${ word }` ),
		...reached( 'inventions', inventions.length, [ 1, 2 ] ),
		...reached( 'stitches', stitchesIn( headline, story ), [ 1, 2, 3 ] ),
		...reached( 'compounds', compounds, [ 1, 2, 3 ] ),
		...reached( 'possessives', possessives, [ 1 ] ),
		...reached( 'triples', triples, [ 1, 2, 3, 4, 5, 6, 8 ] ),
	];
}

/** What the rater knows of a draft. Training and suggesting both make it here. */
export function traitsOf(
	{ headline, angle, steps }: Drafted,
	story: Story,
	reading: Reading
): string[] {
	const tokens = tokensOf( headline );
	return [
		`rule:angle ${ angle }`,
		...sureness( steps ),
		...centrality( headline, story, reading ),
		...borrowing( headline, story, reading ),
		...reached( 'length', headline.length, [ 28, 34, 40, 48, 56, 66, 78 ] ),
		...reached(
			'names',
			headline.match( / \p{Lu}/gu )?.length ?? 0,
			[ 1, 2, 4 ]
		),
		...tokens
			.filter( ( token ) => termsOf( token ).length === 0 )
			.map( ( token ) => `word ${ token }` ),
		...framesOf( tokens ).filter( ( frame ) => /^\^|\$$/.test( frame ) ),
		`ending ${ /(?:ing|ed|s|ly|al|0)$/.exec( tokens.at( -1 )! )?.[ 0 ] }`,
		`tense ${ /\b[a-z]+ed\b/.test(
			headline
		) } ${ /\b(?:[a-z]+s|will|to|could|may)\b/.test( headline ) }`,
	];
}
