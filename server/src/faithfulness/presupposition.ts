import { CHINESE_WHY } from '../headlines/forward-references/chinese.ts';

const LEAD_IN =
	/^(?:(?:here|this)(?:['’]s| is) )?(?:why|how|where|when) (?!(?:many|much|long|old|to|is|are|was|were|do|does|did|has|have|will|would|can|could|should)\b)/i;
const TAG =
	/\s*(?:[.,:;?–—-]|and)\s*(?:here|this)(?:['’]s| is) (?:why|how)[.!]?$/i;
const CHINESE_QUESTION = new RegExp(
	`[，,：:\\s]?(?:[这這]是|背[后後])?原因(?:是什[么麼]|何在|[为為]何)|${ CHINESE_WHY }`,
	'g'
);

/**
 * What a headline asks the reader to take as true. A question cannot be entailed, but
 * "Why the ferry will stop" takes it as true that the ferry will stop.
 */
export function presuppositionOf( headline: string ): string {
	const text = headline.trim();
	const claim = text
		.replace( LEAD_IN, '' )
		.replace( TAG, '' )
		.replace( CHINESE_QUESTION, '' );
	return claim === text ? text : claim.replace( /[?？]$/, '' ) || text;
}
