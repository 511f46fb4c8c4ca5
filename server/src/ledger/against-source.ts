import type { LedgerEntry } from '../contract/ledger.ts';
import type { Span } from '../contract/shared.ts';
import { readArticle } from '../numbers/article.ts';
import { checkFigure } from '../numbers/check-numbers.ts';
import type { Unkeyed } from '../numbers/claim-key.ts';
import { labelOf } from '../numbers/match/context.ts';
import { SOURCE_MESSAGES } from '../numbers/messages.ts';
import type { ValueProcessModel } from '../numbers/model/schema.ts';
import type { Quantity } from '../numbers/quantity.ts';
import type { Passage } from '../numbers/read/passage.ts';
import { fillIn } from '../text/template.ts';
import { leadsFor, type Lead, type SourceIndex } from './source-index.ts';

/** What a source says of one figure. Offsets are into the claim. */
export type Ruling = Omit< Unkeyed, 'evidence' > &
	Pick< LedgerEntry, 'evidence' >;

// A Chinese word of two characters is one term, and chance pairs match more often.
const TERMS_TO_BACK = { en: 1, zh: 2 };
const TERMS_TO_CONTRADICT = { en: 2, zh: 3 };

/** Too exact to be in a source by chance. */
function isDistinctive( { kind, text }: Quantity ): boolean {
	const digits = text.replace( /\D/g, '' ).replace( /^0+|0+$/g, '' );
	return kind === 'amount' && digits.length >= 4;
}

/**
 * The engine takes a headline to be about its article. A sentence of the body may have nothing
 * to do with a source, so a ruling stands only if its evidence speaks of the same thing.
 */
function isOnTopic(
	{ status, message }: Unkeyed,
	evidence: Lead[],
	figure: Quantity,
	claim: Passage
): boolean {
	const sharing =
		( least: number ) =>
		( { shared }: Lead ) =>
			// A year is no proof of itself.
			shared.filter( ( term ) => term !== figure.text ).length >= least;
	if ( status === 'supported' ) {
		return (
			evidence.every( sharing( TERMS_TO_BACK[ claim.lang ] ) ) ||
			( message.code === 'copied' && isDistinctive( figure ) )
		);
	}
	const label = labelOf( figure, claim );
	return evidence
		.filter( sharing( TERMS_TO_CONTRADICT[ claim.lang ] ) )
		.some( ( { shared } ) => shared.some( ( term ) => label.has( term ) ) );
}

function aboutSource( {
	message,
}: Unkeyed ): Partial< Pick< Unkeyed, 'message' | 'explanation' > > {
	const code = `source_${ message.code }`;
	const template = SOURCE_MESSAGES[ code ];
	return template
		? {
				message: { ...message, code },
				explanation: fillIn( template, message.args ),
		  }
		: {};
}

/** Checks the figures of one sentence against the part of a source that bears on it. */
export function checkAgainstSource(
	claim: Passage,
	source: SourceIndex,
	model?: ValueProcessModel
): Ruling[] {
	const leads = leadsFor( claim.text, source );
	let extract = '';
	const starts = leads.map( ( { sentence } ) => {
		const start = extract.length;
		extract += `${ sentence.text }\n`;
		return start;
	} );
	const article = readArticle( extract, source.lang );
	const leadAt = ( span: Span ): Lead | [] =>
		leads[ starts.findLastIndex( ( start ) => start <= span.start ) ] ?? [];

	return claim.quantities.flatMap( ( figure ) => {
		const finding = checkFigure( figure, claim, article, model );
		const evidence = [ ...new Set( finding?.evidence.flatMap( leadAt ) ) ];
		return finding &&
			evidence.length &&
			isOnTopic( finding, evidence, figure, claim )
			? {
					...finding,
					...aboutSource( finding ),
					evidence: evidence.map( ( { sentence } ) => ( {
						...sentence,
						source: source.id,
					} ) ),
			  }
			: [];
	} );
}
