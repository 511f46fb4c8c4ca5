import { createHash } from 'node:crypto';
import type { NumberFinding } from '../contract/numbers.ts';
import type { Quantity } from './quantity.ts';
import type { Passage } from './read/passage.ts';

export type Unkeyed = Omit< NumberFinding, 'key' >;

/** A passage, and where it starts in its field. */
export interface Part {
	passage: Passage;
	start: number;
}

/** Names (Covid-19) and idioms ("no one") are words of a claim, not figures. */
export function isStated( { kind, standing }: Quantity ): boolean {
	return kind !== 'name' && standing !== 'implied';
}

function hashOf( parts: ( string | number )[] ): string {
	return createHash( 'sha256' )
		.update( JSON.stringify( parts ) )
		.digest( 'hex' )
		.slice( 0, 32 );
}

/** A sentence's words, with a gap for each figure. Case, spacing and punctuation claim nothing. */
function frameOf( figures: Quantity[], { folded }: Passage ): string {
	const { start = 0, end = 0 } = figures[ 0 ]?.sentence ?? {};
	const words: string[] = [];
	let from = start;
	for ( const { extent } of figures.filter( isStated ) ) {
		words.push( folded.slice( from, Math.max( from, extent.start ) ) );
		from = Math.max( from, extent.end );
	}
	return [ ...words, folded.slice( from, end ) ]
		.map( ( run ) => run.replace( /[^\p{L}\p{N}]/gu, '' ) )
		.join( ' ' );
}

function bySentence( quantities: Quantity[] ): Quantity[][] {
	const sentences = new Map< number, Quantity[] >();
	for ( const figure of quantities ) {
		const figures = sentences.get( figure.sentence.start ) ?? [];
		sentences.set( figure.sentence.start, figures );
		figures.push( figure );
	}
	return [ ...sentences.values() ];
}

/**
 * The key of every figure in a field, by where it starts. Sites store decisions under these keys,
 * so a change to how they are made reopens every decision. Hashing is most of the cost, so
 * `wanted` can name the few starts that matter.
 */
export function keysOf(
	parts: Part[],
	wanted?: Set< number >
): Map< number, string > {
	const keys = new Map< number, string >();
	// The rows of a table share a frame, and must not share a decision.
	const repeats = new Map< string, number >();
	for ( const { passage, start } of parts ) {
		for ( const figures of bySentence( passage.quantities ) ) {
			const frame = frameOf( figures, passage );
			const repeat = repeats.get( frame ) ?? 0;
			repeats.set( frame, repeat + 1 );
			let gap = 0;
			let digest: string | undefined;
			for ( const figure of figures ) {
				const { extent, span } = figure;
				if ( ! wanted || wanted.has( start + span.start ) ) {
					const own = passage.folded
						.slice( extent.start, extent.end )
						.replace( /\s/g, '' );
					digest ??= hashOf( frame.split( ' ' ) );
					keys.set(
						start + span.start,
						hashOf( [ digest, repeat, gap, own ] )
					);
				}
				gap += Number( isStated( figure ) );
			}
		}
	}
	return keys;
}

export function withKeys(
	findings: Unkeyed[],
	parts: Part[]
): NumberFinding[] {
	const keys = findings.length
		? keysOf( parts, new Set( findings.map( ( { start } ) => start ) ) )
		: undefined;
	return findings.map( ( finding ) => ( {
		...finding,
		key: keys?.get( finding.start ) ?? hashOf( [ finding.text ] ),
	} ) );
}
