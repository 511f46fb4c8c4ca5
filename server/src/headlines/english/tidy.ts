import type { Draft } from '../../runtime/models.ts';
import { termsOf, wordsOf } from '../../text/terms.ts';

const DANGLES =
	/(?:\b(?:a|an|the|of|to|for|and|or|but|with|at|from|as|that|its|his|her|their|than)|[,:;&–—-])$/i;
const SECOND_THOUGHT =
	/,? (?:after|amid|because|while|despite|following) |, \w+ing /g;
const HEDGE =
	/\b(?:says?|said|according|alleg\w+|claims?|reports?|may|might|could|if|unless|not)\b/i;

/** Ends a draft early where that leaves a whole claim, and drops no hedge or source. */
function shortenings( text: string ): string[] {
	return [ ...text.matchAll( SECOND_THOUGHT ) ]
		.filter( ( { index } ) => ! HEDGE.test( text.slice( index ) ) )
		.map( ( { index } ) => text.slice( 0, index ) )
		.filter(
			( head ) => wordsOf( head ).length >= 5 && ! head.includes( ',' )
		);
}

function polish( text: string ): string {
	return text
		.trim()
		.replace( /\s+([?!,:])/g, '$1' )
		.replace( /(?<!\.\p{L}|\.)\.$/u, '' )
		.replace( /^\p{Ll}(?!\p{Lu})/u, ( first ) => first.toUpperCase() );
}

function isBalanced( text: string ): boolean {
	const count = ( pattern: RegExp ): number =>
		text.match( pattern )?.length ?? 0;
	return (
		count( /"/g ) % 2 === 0 &&
		count( /[“([]/g ) === count( /[”)\]]/g ) &&
		count( /(?:^|\s)['‘]/g ) <= count( /['’](?!\p{L})/gu )
	);
}

function readsAsHeadline( text: string ): boolean {
	const terms = termsOf( text ).filter( ( term ) =>
		/\p{L}{2}/u.test( term )
	);
	return (
		wordsOf( text ).length >= 4 &&
		terms.length >= 3 &&
		new Set( terms ).size === terms.length &&
		isBalanced( text ) &&
		! DANGLES.test( text ) &&
		! /\p{Ll}{2}\. \p{Lu}|\s[|-]\s/u.test( text )
	);
}

/** The usable headlines in a draft: none that is cut off or repeats itself. */
export function headlinesIn( { text, finished }: Draft ): string[] {
	return [
		...( finished ? [ text ] : [] ),
		...( text.includes( '?' ) ? [] : shortenings( text ) ),
	]
		.map( polish )
		.filter( readsAsHeadline );
}
