import { join } from 'node:path';
import { readRows } from './rows.ts';

export interface Published {
	headline: string;
	body: string;
}

/** Rows spread evenly over a development set of news, the same ones on each run. */
export function newsSample(
	data: string,
	set: string,
	count: number
): Published[] {
	const rows = readRows< Published >(
		join( data, 'news', `${ set }.dev.jsonl.gz` )
	);
	const size = Math.min( count, rows.length );
	return Array.from(
		{ length: size },
		( _, i ) => rows[ Math.floor( ( i * rows.length ) / size ) ]!
	);
}

export function shareOf( outcomes: boolean[] ): string {
	const share = outcomes.filter( Boolean ).length / outcomes.length;
	return `${ Math.round( 100 * share ) }% of ${ outcomes.length }`;
}
