import { join } from 'node:path';
import { readRows } from './rows.ts';

export interface Published {
	headline: string;
	body: string;
}

/** Rows spread evenly over a set, the same ones on each run. A shift between 0 and 1 gives others. */
export function evenly< T >( rows: T[], count: number, shift = 0 ): T[] {
	const size = Math.min( count, rows.length );
	return Array.from(
		{ length: size },
		( _, i ) =>
			rows[ Math.floor( ( ( i + shift ) * rows.length ) / size ) ]!
	);
}

export function newsSample(
	data: string,
	set: string,
	count: number,
	shift = 0
): Published[] {
	return evenly(
		readRows( join( data, 'news', `${ set }.dev.jsonl.gz` ) ),
		count,
		shift
	);
}
