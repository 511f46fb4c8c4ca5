/** What the commands print for a person. */
import { DEFAULT_MODEL, type Check } from '../contract/check.ts';
import type { Reason } from '../contract/faithfulness.ts';
import type { Span } from '../contract/shared.ts';
import type { Suggestions } from '../contract/suggest.ts';

const VERDICTS = {
	supported: '✓ Supported',
	flagged: '✗ Flagged',
	unchecked: '? Not checked',
};

/** An article could hold escape sequences, which a terminal would obey. */
export function printable( text: string ): string {
	return text.replace( /\p{Cc}+/gu, ' ' );
}

function quote( body: string, span?: Span | null ): string[] {
	return span ? [ `      “${ body.slice( span.start, span.end ) }”` ] : [];
}

function mark( fine: boolean ): string {
	return fine ? '  ✓' : '  ✗';
}

/** A number, or words that the article does not support. */
function* pointLines(
	{ text, explanation, fix, evidence }: Reason,
	fine: boolean,
	body: string
): Generator< string > {
	const advice = fix ? ` Use ${ fix }.` : '';
	yield `${ mark( fine ) } ${ text }: ${ explanation }${ advice }`;
	yield* evidence.flatMap( ( span ) => quote( body, span ) );
}

function* checkLines( check: Check, body: string ): Generator< string > {
	const { faithfulness, payoff, reason } = check;
	yield `${ VERDICTS[ check.verdict ] }: ${ check.headline }`;
	for ( const number of check.numbers ) {
		yield* pointLines( number, number.status === 'supported', body );
	}
	if ( faithfulness ) {
		const { supported, score, evidence, reasons } = faithfulness;
		yield `${ mark( supported ) } The wording is ${
			supported ? '' : 'not '
		}supported by the article (score ${ score.toFixed( 2 ) }).`;
		yield* reasons.length
			? reasons.flatMap( ( each ) => [
					...pointLines( each, false, body ),
			  ] )
			: quote( body, evidence[ 0 ] );
	}
	if ( payoff !== undefined ) {
		yield `${ mark( payoff !== null ) } ${
			payoff
				? 'The teaser pays off here:'
				: 'The article does not answer the teaser.'
		}`;
		yield* quote( body, payoff );
	}
	for ( const [ place, numbers = [] ] of Object.entries( {
		excerpt: check.excerptNumbers,
		body: check.bodyNumbers,
	} ) ) {
		for ( const number of numbers ) {
			if ( number.status !== 'supported' ) {
				const text = `${ number.text }, in the ${ place }`;
				yield* pointLines( { ...number, text }, false, body );
			}
		}
	}
	if ( reason ) {
		yield `  ? ${ reason }`;
	}
}

function houseLine( model = DEFAULT_MODEL ): string[] {
	return model === DEFAULT_MODEL ? [] : [ `  House model: ${ model }` ];
}

export function reportCheck( check: Check, body: string ): string {
	return [ ...checkLines( check, body ), ...houseLine( check.model ) ]
		.map( printable )
		.join( '\n' );
}

export function reportSuggestions(
	{ suggestions, note }: Suggestions,
	body: string
): string {
	return suggestions
		.flatMap( ( { headline, style, payoff, faithfulness }, i ) => [
			`${ i + 1 }. ${ headline }  [${ style }]`,
			...quote( body, payoff ?? faithfulness?.evidence[ 0 ] ),
		] )
		.concat( note ?? [], houseLine( suggestions[ 0 ]?.model ) )
		.map( printable )
		.join( '\n' );
}
