import type { Language, Span } from '../../contract/shared.ts';
import { sentencesOf, spanOf, type Sentence } from '../../text/sentences.ts';
import type { Quantity } from '../quantity.ts';
import { english } from '../words/en/lexicon.ts';
import { chinese } from '../words/zh/lexicon.ts';
import { fold } from './fold.ts';
import { clockTimes, isoDates, slashDates } from './parsers/calendar.ts';
import { chineseAmounts } from './parsers/chinese-amounts.ts';
import { chineseDates } from './parsers/chinese-dates.ts';
import { englishDates } from './parsers/english-dates.ts';
import { digitFractions, englishDigits } from './parsers/english-digits.ts';
import {
	englishImplied,
	englishMultiples,
	englishVagueAmounts,
	noOne,
} from './parsers/english-loose.ts';
import { englishMixedNumbers, englishWords } from './parsers/english-words.ts';
import { notClaims } from './parsers/not-claims.ts';
import { hedges } from './refiners/hedges.ts';
import { movement } from './refiners/movement.ts';
import { names } from './refiners/names.ts';
import { pairs } from './refiners/pairs.ts';
import { period } from './refiners/period.ts';
import { subject } from './refiners/subject.ts';
import { fromSurroundings } from './refiners/surroundings.ts';
import { units } from './refiners/units.ts';
import type { Parser, Refiner, Scan } from './scan.ts';

/** A text that has been read: a claim, or a body. */
export interface Passage extends Scan {
	sentences: Sentence[];
	/** In order, with names and implied counts. */
	quantities: Quantity[];
}

// The most particular first: each parser sees only what those before it left.
const PARSERS: Record< Language, Parser[] > = {
	en: [
		isoDates,
		clockTimes,
		...englishDates,
		englishMixedNumbers,
		digitFractions,
		...slashDates,
		englishDigits,
		noOne,
		englishVagueAmounts,
		...englishWords,
		englishMultiples,
		...englishImplied,
	],
	zh: [
		isoDates,
		...chineseDates,
		clockTimes,
		digitFractions,
		...slashDates,
		...chineseAmounts,
	],
};

const REFINERS: Refiner[] = [
	units,
	pairs,
	names,
	hedges,
	fromSurroundings( movement, period, subject ),
];

/** Overwrites the spans, which are in order, and keeps every offset. */
export function blank( text: string, spans: Span[], filler = '\0' ): string {
	let kept = '';
	for ( const { start, end } of spans ) {
		if ( end > kept.length ) {
			kept += text.slice( kept.length, Math.max( kept.length, start ) );
			kept += filler.repeat( end - kept.length );
		}
	}
	return kept + text.slice( kept.length );
}

function parse( scan: Scan ): Quantity[] {
	let free = blank( scan.folded, notClaims( scan ) );
	return PARSERS[ scan.lang ]
		.flatMap( ( find ) => {
			const found = find( free, scan );
			free = blank(
				free,
				found.map( ( { span } ) => span )
			);
			return found;
		} )
		.filter( ( { value } ) => Number.isFinite( value ) )
		.sort( ( a, b ) => a.span.start - b.span.start );
}

export function readPassage( text: string, lang: Language ): Passage {
	const scan = {
		text,
		lang,
		folded: fold( text ),
		words: lang === 'en' ? english : chinese,
	};
	const sentences = sentencesOf( text );
	const quantities = REFINERS.reduce(
		( found, refine ) => refine( found, scan ),
		parse( scan )
	);
	let place = 0;
	for ( const figure of quantities ) {
		while (
			( sentences[ place ]?.end ?? Infinity ) <= figure.numeral.start
		) {
			place++;
		}
		figure.sentence = spanOf( sentences[ place ] ?? figure.span );
		figure.text = text.slice( figure.span.start, figure.span.end );
		figure.quote = text.slice( figure.extent.start, figure.extent.end );
	}
	return { ...scan, sentences, quantities };
}
