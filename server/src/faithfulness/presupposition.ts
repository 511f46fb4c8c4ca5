const LEAD_IN =
	/^(?:(?:here|this)(?:['’]s| is) )?(?:why|how|where|when) (?!(?:many|much|long|old|to|is|are|was|were|do|does|did|has|have|will|would|can|could|should)\b)/i;
const TAG =
	/\s*(?:[.,:;?–—-]|and)\s*(?:here|this)(?:['’]s| is) (?:why|how)[.!]?$/i;
const CHINESE_QUESTION =
	/[，,：:\s]?(?:这是|這是|背后|背後)?原因(?:是什[么麼]|何在|为何|為何)|为什么|為什麼|为何|為何|缘何|緣何/g;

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
