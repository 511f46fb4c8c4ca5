import type { Pieces } from './entry.ts';

interface Peeked< T > {
	found: T;
	/** The text from an offset on, with nothing lost to the peek. */
	from: ( offset: number ) => Pieces;
}

/** Reads only until `find` has its answer, which it must give, or throw, once it is shown the whole. */
export async function peek< T >(
	pieces: Pieces,
	find: ( top: string, whole: boolean ) => T | undefined
): Promise< Peeked< T > > {
	const iterator = pieces[ Symbol.asyncIterator ]();
	let top = '';
	let found: T | undefined;
	try {
		while ( found === undefined ) {
			const { done = false, value } = await iterator.next();
			top += done ? '' : value;
			// A carriage return may be the first half of a line break.
			if ( done || ! top.endsWith( '\r' ) ) {
				found = find( top, done );
			}
		}
	} catch ( error ) {
		await iterator.return?.();
		throw error;
	}
	async function* from( offset: number ): Pieces {
		yield top.slice( offset );
		yield* { [ Symbol.asyncIterator ]: () => iterator };
	}
	return { found, from };
}
