import { join } from 'node:path';
import { readRows } from './rows.ts';

export interface Published {
	headline: string;
	body: string;
}

/** Rows spread evenly over a set, the same ones on each run. */
export function evenly< T >( rows: T[], count: number ): T[] {
	const size = Math.min( count, rows.length );
	return Array.from(
		{ length: size },
		( _, i ) => rows[ Math.floor( ( i * rows.length ) / size ) ]!
	);
}

export function newsSample(
	data: string,
	set: string,
	count: number
): Published[] {
	return evenly(
		readRows( join( data, 'news', `${ set }.dev.jsonl.gz` ) ),
		count
	);
}
