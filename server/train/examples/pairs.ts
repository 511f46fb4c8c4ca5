import { join } from 'node:path';
import { readRows } from '../../eval/rows.ts';

/** A set from the data folder that the command names. */
export function rowsOf< T >( name: string ): T[] {
	return readRows( join( process.argv[ 2 ] ?? '.', `${ name }.jsonl.gz` ) );
}

/** One example for ranker.py: the features of two headlines, the better one first. */
export function printPair(
	ranker: string,
	better: string[],
	worse: string[]
): void {
	console.log( JSON.stringify( { ranker, better, worse } ) );
}
