import { forwardReference, type ForwardReference } from '../contract/shared.ts';
import { proposeTypes } from './forward-references/proposer.ts';
import type { Brief } from './writer.ts';

const PROPOSED = 3;

/**
 * The types of teaser that were asked for, or else those that suit the story, the likeliest first.
 * The proposer reads a plain headline. Until there is one, the lead stands in.
 */
export function typesFor(
	{ story, types, engine }: Brief,
	plain = story.passages().all[ 0 ]?.text ?? ''
): ForwardReference[] {
	const chances = proposeTypes( plain, story.lang, engine.style );
	return ( types ?? forwardReference.options )
		.toSorted( ( a, b ) => chances[ b ] - chances[ a ] )
		.slice( 0, types ? undefined : PROPOSED );
}
