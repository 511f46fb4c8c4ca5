import { eld } from 'eld/extrasmall';
import { language, type Language } from '../contract/shared.ts';

const SAMPLE = 2_000;

// Common in English, and not words of its neighbours: "a", "in", "is" and "was" are.
const ENGLISH =
	/\b(?:the|and|that|with|from|said|were|have|been|which|their|they|this|would|its|than|who|are|about|it|by|but|not)\b/gi;

function count( text: string, pattern: RegExp ): number {
	return text.match( pattern )?.length ?? 0;
}

/** The start, the middle and the end, so that one quotation or credit does not decide. */
function sampleOf( text: string ): string {
	if ( text.length <= 3 * SAMPLE ) {
		return text;
	}
	const middle = Math.floor( ( text.length - SAMPLE ) / 2 );
	return [ 0, middle, text.length - SAMPLE ]
		.map( ( start ) => text.slice( start, start + SAMPLE ) )
		.join( ' ' );
}

/** `en`, `zh`, a best guess at another language, or `und`. */
export function languageOf( text: string ): string {
	const sample = sampleOf( text ).replace( /https?:\/\/[!-~]+/g, ' ' );
	const han = count( sample, /\p{sc=Han}/gu );
	const latinWords = count( sample, /\p{sc=Latin}+/gu );
	const latin = count( sample, /\p{sc=Latin}/gu );
	const kana = count( sample, /[\p{sc=Hiragana}\p{sc=Katakana}]/gu );
	const others = count( sample, /\p{L}/gu ) - han - latin - kana;
	if ( han + kana > latinWords && han + kana > others ) {
		return kana > han / 4 ? 'ja' : 'zh';
	}
	if ( others <= latinWords && count( sample, ENGLISH ) > latinWords / 16 ) {
		return 'en';
	}
	// A word or two, or a row of figures, can be read by the English rules.
	if ( others === 0 && latinWords < 3 ) {
		return 'en';
	}
	const guess = eld.detect( sample );
	const scores = guess.getScores();
	// Names mislead the guesser, so English gets the benefit of the doubt.
	return ( scores.en ?? 0 ) >= 0.75 * ( scores[ guess.language ] ?? 1 )
		? 'en'
		: guess.language || 'und';
}

export function isSupported( lang: string ): lang is Language {
	return language.safeParse( lang ).success;
}

/** Whether a headline is plainly not in its article's language. It is too short to say more. */
export function isForeign( headline: string, lang: Language ): boolean {
	if ( lang === 'zh' ) {
		return (
			! /\p{sc=Han}/u.test( headline ) &&
			count( headline, /\p{L}{2,}/gu ) > 3
		);
	}
	return (
		count( headline, /\p{sc=Latin}+/gu ) <
		count( headline, /(?!\p{sc=Latin})\p{L}/gu ) / 2
	);
}

export function unsupportedReason( lang: string ): string {
	const seems =
		lang === 'und'
			? 'The article’s language was not recognised'
			: `The article seems to be in ${ new Intl.DisplayNames( 'en', {
					type: 'language',
			  } ).of( lang ) }`;
	return `${ seems }. Only English and Chinese are supported.`;
}
