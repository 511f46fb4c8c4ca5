import { join } from 'node:path';
import { readRows } from '../../eval/rows.ts';

/** The data folder that the command names. */
export const DATA = process.argv[ 2 ] ?? '.';

export function rowsOf< T >( name: string ): T[] {
	return readRows( join( DATA, `${ name }.jsonl.gz` ) );
}

/** One example for ranker.py: the features of two headlines, the better one first. */
export function printPair(
	ranker: string,
	better: string[],
	worse: string[]
): void {
	console.log( JSON.stringify( { ranker, better, worse } ) );
}
