import { __ } from '@wordpress/i18n';
import type { Row } from '../../ledger/row.ts';
import type { Field } from '../article/draft.ts';
import { type Quote, textOf } from '../article/relocate.ts';
import type { Answer } from '../checking/answer.ts';
import type { NumberFinding, Reason, ReasonCode, Span } from '../contract.ts';
import { dismissalKey } from './dismissal-key.ts';
import { explanationOf } from './explanation.ts';

/** Something that the editor should look at. */
export interface Finding {
	/** Differs between findings that share a dismissal key. */
	id: string;
	key: string;
	kind: 'number' | 'unsupported' | 'teaser';
	field: Field;
	explanation: string;
	evidence: Quote[];
	/** Absent when the finding is about the whole headline. */
	words?: Quote;
	fix?: string;
	/** The server's key for a number. */
	numberKey?: string;
	/** What the desk has on it. */
	row?: Row;
}

export function quotesOf( source: string, spans: Span[] ): Quote[] {
	return spans.map( ( { start, end } ) => ( { source, start, end } ) );
}

function keyOf( subject: string[], evidence: Quote[] ): string {
	return dismissalKey( [ ...subject, ...evidence.map( textOf ).sort() ] );
}

export function numberFindings( { copy, check }: Answer ): Finding[] {
	const repeats = new Map< string, number >();
	const inField = (
		field: Field,
		numbers: NumberFinding[] = []
	): Finding[] =>
		numbers
			.filter( ( { status } ) => status !== 'supported' )
			.map( ( number ) => {
				const { start, end, text, fix } = number;
				const evidence = quotesOf( copy.body, number.evidence );
				const key = keyOf( [ field, text ], evidence );
				const repeat = ( repeats.get( key ) ?? 0 ) + 1;
				repeats.set( key, repeat );
				return {
					id: `${ key }-${ repeat }`,
					key,
					kind: 'number',
					numberKey: number.key,
					field,
					explanation: explanationOf( number ),
					evidence,
					words: { source: copy[ field ], start, end },
					fix,
				};
			} );
	return [
		...inField( 'headline', check.numbers ),
		...inField( 'excerpt', check.excerptNumbers ),
		...inField( 'body', check.bodyNumbers ),
	];
}

// The model gives these for a headline that fails only by its number, too.
const GUESSES: string[] = [
	'unsupported_words',
	'wrong_actor',
	'reversed',
	'false_premise',
] satisfies ReasonCode[];

function reasonFindings(
	{ copy, check }: Answer,
	hasWrongNumber: boolean
): Finding[] {
	const isAboutANumber = ( { start, end, message }: Reason ): boolean =>
		GUESSES.includes( message.code ) ||
		check.numbers.some(
			( number ) =>
				number.status !== 'supported' &&
				number.start < end &&
				start < number.end
		);
	// A server older than the plugin gives no reasons.
	return ( check.faithfulness?.reasons ?? [] )
		.filter( ( reason ) => ! hasWrongNumber || ! isAboutANumber( reason ) )
		.map( ( reason ) => {
			const { start, end, text, message, fix } = reason;
			const evidence = quotesOf( copy.body, reason.evidence );
			const key = keyOf( [ 'reason', message.code, text ], evidence );
			return {
				id: `${ key }-${ start }`,
				key,
				kind: 'unsupported',
				field: 'headline',
				explanation: explanationOf( reason ),
				evidence,
				words: { source: copy.headline, start, end },
				fix,
			};
		} );
}

/** A wrong number fails the whole claim too, and saying so twice would hide the one thing to fix. */
export function claimFindings(
	answer: Answer,
	hasWrongNumber: boolean
): Finding[] {
	const { copy, check } = answer;
	const finding = (
		kind: 'unsupported' | 'teaser',
		explanation: string,
		spans: Span[]
	): Finding => {
		const evidence = quotesOf( copy.body, spans );
		const key = keyOf(
			[ kind === 'teaser' ? 'payoff' : 'claim', copy.headline ],
			evidence
		);
		return { id: key, key, kind, field: 'headline', explanation, evidence };
	};
	const findings = reasonFindings( answer, hasWrongNumber );
	if (
		check.faithfulness?.supported === false &&
		! hasWrongNumber &&
		! findings.length
	) {
		findings.push(
			finding(
				'unsupported',
				check.faithfulness.evidence.length
					? __(
							'Not supported by the article. These sentences come closest.',
							'honest-headlines'
					  )
					: __(
							'Not supported by the article, which has no sentence yet.',
							'honest-headlines'
					  ),
				check.faithfulness.evidence.slice( 0, 2 )
			)
		);
	}
	if ( check.payoff === null ) {
		findings.push(
			finding(
				'teaser',
				__(
					'This teaser is bait: it raises a question that the article does not answer.',
					'honest-headlines'
				),
				[]
			)
		);
	}
	return findings;
}
