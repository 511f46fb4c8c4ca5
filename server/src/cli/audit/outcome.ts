import type { Check } from '../../contract/check.ts';
import type { Span } from '../../contract/shared.ts';

export const KINDS = [ 'number', 'body_number', 'wording', 'teaser' ] as const;
export type Kind = ( typeof KINDS )[ number ];

export interface Finding {
	kind: Kind;
	text?: string;
	explanation: string;
	fix?: string;
	evidence?: string;
}

/** What the reports say of one post, or of a row that could not be read. */
export interface Outcome {
	/** The file's ID for it, else its place. */
	name: string;
	verdict: Check[ 'verdict' ] | 'error';
	headline: string;
	url: string;
	month: string;
	sections: string[];
	findings: Finding[];
	/** Why it was not checked, in whole or in part. */
	note?: string;
}

export function findingsOf( check: Check, body: string ): Finding[] {
	const { faithfulness } = check;
	const finding = (
		kind: Kind,
		{
			text,
			explanation,
			fix,
			evidence: [ span ],
		}: Omit< Finding, 'kind' | 'evidence' > & { evidence: Span[] }
	): Finding => ( {
		kind,
		text,
		explanation,
		fix,
		evidence: span && body.slice( span.start, span.end ),
	} );

	const wrong = ( kind: Kind, numbers: Check[ 'numbers' ] = [] ): Finding[] =>
		numbers
			.filter( ( { status } ) => status !== 'supported' )
			.map( ( number ) => finding( kind, number ) );

	const findings = [
		...wrong( 'number', check.numbers ),
		...wrong( 'number', check.excerptNumbers ),
		...wrong( 'body_number', check.bodyNumbers ),
	];
	if ( faithfulness?.supported === false ) {
		const { reasons, evidence } = faithfulness;
		const explanation = 'The wording is not supported by the article.';
		findings.push(
			...( reasons.length ? reasons : [ { explanation, evidence } ] ).map(
				( reason ) => finding( 'wording', reason )
			)
		);
	}
	if ( check.payoff === null ) {
		const explanation = 'The article does not answer the teaser.';
		findings.push( { kind: 'teaser', explanation } );
	}
	return findings;
}
