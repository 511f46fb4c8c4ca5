import { termsOf } from '../../text/terms.ts';
import { contextOf, shared } from '../match/context.ts';
import type { Inquiry } from '../match/inquiry.ts';
import { message } from '../messages.ts';
import { isCount } from '../quantity.ts';
import type { Derivation } from './derivation.ts';

const MOST_LISTS = 40;
const MOST_EVIDENCE = 20;

/** "7 ways", 三大原因: the claim counts the article's own items. */
export function countsItems( { claim, passage }: Inquiry ): boolean {
	const { folded, words, lang } = passage;
	const start = claim.span.end;
	const [ noun ] = words.cues.listed.within( folded, {
		start,
		end: start + claim.counted.length + ( lang === 'en' ? 1 : 0 ),
	} );
	return (
		isCount( claim ) &&
		( noun !== undefined || folded.endsWith( 'top ', claim.span.start ) )
	);
}

export const listCount: Derivation = ( inquiry ) => {
	const { claim, passage, article } = inquiry;
	if ( ! isCount( claim ) || ! claim.counted ) {
		return [];
	}
	const isListicle = countsItems( inquiry );
	return article.lists
		.slice( 0, MOST_LISTS )
		.filter(
			( { style, length, evidence: [ first ] } ) =>
				style !== 'inline' ||
				( length === claim.value &&
					shared(
						termsOf(
							article.folded.slice( first?.start, first?.end )
						),
						contextOf( claim, passage ).terms
					) > 0 )
		)
		.map( ( { style, length, evidence } ) => ( {
			value: length,
			operands: [],
			evidence: evidence.slice( 0, MOST_EVIDENCE ),
			explain: ( count ) => message( 'list_count', count ),
			isMeant: isListicle && style === 'marked',
		} ) );
};
