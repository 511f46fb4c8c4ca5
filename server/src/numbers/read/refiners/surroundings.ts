import type { Span } from '../../../contract/shared.ts';
import type { Quantity } from '../../quantity.ts';
import type { Refiner, Scan } from '../scan.ts';

/** The few words on each side of a figure that belong to it: in its clause, and short of the next figure. */
export interface Surroundings {
	before: Span;
	after: Span;
}

const BREAK =
	/[,;:!?，。、；—\n\t\u3000()]|\.(?= )|(?<=\p{sc=Han}) (?=\p{sc=Han})|\b(?:and|but|while|when|as|after)\b/gu;

function surroundingsOf(
	{ extent }: Quantity,
	from: number,
	to: number,
	{ folded, words }: Scan
): Surroundings {
	const start = Math.min(
		extent.start,
		Math.max( from, extent.start - words.reach )
	);
	const end = Math.max(
		extent.end,
		Math.min( to, extent.end + words.reach )
	);
	const last = [
		...folded.slice( start, extent.start ).matchAll( BREAK ),
	].at( -1 );
	const next = folded.slice( extent.end, end ).search( BREAK );
	return {
		before: {
			start: last ? start + last.index + last[ 0 ].length : start,
			end: extent.start,
		},
		after: { start: extent.end, end: next < 0 ? end : extent.end + next },
	};
}

export type Reader = (
	figure: Quantity,
	around: Surroundings,
	scan: Scan
) => void;

function isBoundary( { kind, standing }: Quantity ): boolean {
	return kind === 'amount' && standing !== 'implied';
}

/** A refiner that lets each reader, in order, look at the words around each figure. */
export function fromSurroundings( ...readers: Reader[] ): Refiner {
	return ( quantities, scan ) => {
		quantities.forEach( ( figure, place ) => {
			if ( figure.kind === 'name' ) {
				return;
			}
			// The ends of a range share their surroundings.
			const [ first, last ] = [
				place - ( figure.range === 'high' ? 1 : 0 ),
				place + ( figure.range === 'low' ? 1 : 0 ),
			];
			const from =
				quantities
					.slice( Math.max( 0, first - 3 ), first )
					.findLast( isBoundary )?.extent.end ?? 0;
			const to =
				quantities.slice( last + 1, last + 4 ).find( isBoundary )
					?.extent.start ?? scan.folded.length;
			const around = surroundingsOf( figure, from, to, scan );
			for ( const read of readers ) {
				read( figure, around, scan );
			}
		} );
		return quantities;
	};
}
