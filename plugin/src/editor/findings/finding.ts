import { __ } from '@wordpress/i18n';
import type { Field } from '../article/draft.ts';
import { type Quote, textOf } from '../article/relocate.ts';
import type { Answer } from '../checking/answer.ts';
import type { NumberFinding, Span } from '../contract.ts';
import { dismissalKey } from './dismissal-key.ts';
import { explanationOf } from './explanation.ts';

/** Something that the editor should look at. */
export interface Finding {
	/** Differs between findings that share a dismissal key. */
	id: string;
	key: string;
	field: Field;
	explanation: string;
	evidence: Quote[];
	/** Absent when the finding is about the whole headline. */
	number?: Quote;
	fix?: string;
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
					field,
					explanation: explanationOf( number ),
					evidence,
					number: { source: copy[ field ], start, end },
					fix,
				};
			} );
	return [
		...inField( 'headline', check.numbers ),
		...inField( 'excerpt', check.excerptNumbers ),
		...inField( 'body', check.bodyNumbers ),
	];
}

/** A wrong number fails the whole claim too, and saying so twice would hide the one thing to fix. */
export function claimFindings(
	{ copy, check }: Answer,
	hasWrongNumber: boolean
): Finding[] {
	const finding = (
		kind: string,
		explanation: string,
		spans: Span[]
	): Finding => {
		const evidence = quotesOf( copy.body, spans );
		const key = keyOf( [ kind, copy.headline ], evidence );
		return { id: key, key, field: 'headline', explanation, evidence };
	};
	const findings: Finding[] = [];
	if ( check.faithfulness?.supported === false && ! hasWrongNumber ) {
		findings.push(
			finding(
				'claim',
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
				'payoff',
				__(
					'This teaser raises a question that the article does not answer.',
					'honest-headlines'
				),
				[]
			)
		);
	}
	return findings;
}
