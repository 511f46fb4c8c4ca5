import { createHash } from 'node:crypto';

/** A number from 0 to 1 that depends on the text alone, so that every run makes the same examples. */
export function chanceOf( text: string ): number {
	return (
		createHash( 'sha256' ).update( text ).digest().readUInt32BE() / 2 ** 32
	);
}

export function pick< T >( items: T[], seed: string ): T | undefined {
	return items[ Math.floor( chanceOf( seed ) * items.length ) ];
}

export function sample< T >(
	items: T[],
	count: number,
	seedOf: ( item: T ) => string
): T[] {
	return items
		.map( ( item ) => ( { item, order: chanceOf( seedOf( item ) ) } ) )
		.sort( ( a, b ) => a.order - b.order )
		.slice( 0, count )
		.map( ( { item } ) => item );
}
