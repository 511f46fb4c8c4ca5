import { join } from 'node:path';
import type { NumberFinding } from '../../src/contract/numbers.ts';
import type { Language, Span } from '../../src/contract/shared.ts';
import {
	checkNumbers,
	readArticle,
	type ValueProcessModel,
} from '../../src/numbers/index.ts';
import { readRows } from '../rows.ts';

export const LANGUAGES = [ 'en', 'zh' ] as const;

export interface Probe {
	id: string;
	lang: Language;
	kind: string;
	headline: string;
	body: string;
	expect: { text: string; verdict: 'ok' | 'flag' | 'ignore' }[];
}

export function probesOf(
	data: string,
	lang: Language,
	kind: 'published' | 'invented' | 'swapped'
): Probe[] {
	return readRows< Probe >(
		join( data, 'numbers', `probes-${ lang }.dev.jsonl.gz` )
	).filter( ( probe ) => probe.kind === kind );
}

/** Where a text stands in a headline: as a whole number if it can, so that "5" is not found in "2015". */
export function placeOf( text: string, headline: string ): Span {
	const escaped = text.replace(
		/[^\p{L}\p{N}]/gu,
		( mark ) => `\\u{${ mark.codePointAt( 0 )?.toString( 16 ) }}`
	);
	const whole = headline.search(
		new RegExp( `(?<!\\d[.,]?)${ escaped }(?![.,]?\\d)`, 'u' )
	);
	const start = whole < 0 ? headline.indexOf( text ) : whole;
	return { start, end: start + text.length };
}

export function overlap( a: Span, b: Span ): boolean {
	return a.start < b.end && b.start < a.end;
}

/** The place of the one number that a probe is about. */
export function targetOf( { expect, headline }: Probe ): Span {
	return placeOf( expect[ 0 ]?.text ?? '', headline );
}

export function findingOn(
	target: Span,
	{ headline, body, lang }: Pick< Probe, 'headline' | 'body' | 'lang' >,
	model: ValueProcessModel
): NumberFinding | undefined {
	return checkNumbers( headline, readArticle( body, lang ), model ).find(
		( finding ) => overlap( finding, target )
	);
}

export function rate( outcomes: boolean[] ): string {
	const count = outcomes.filter( Boolean ).length;
	return `${ ( ( 100 * count ) / outcomes.length ).toFixed(
		1
	) }% (${ count }/${ outcomes.length })`;
}
