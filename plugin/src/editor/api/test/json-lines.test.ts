import { expect, test } from 'vitest';
import { jsonLines } from '../json-lines.ts';

async function read( text, chunkSize ) {
	const bytes = new TextEncoder().encode( text );
	const stream = new ReadableStream( {
		start( controller ) {
			for ( let at = 0; at < bytes.length; at += chunkSize ) {
				controller.enqueue( bytes.slice( at, at + chunkSize ) );
			}
			controller.close();
		},
	} );
	const lines = [];
	for await ( const line of jsonLines( stream ) ) {
		lines.push( line );
	}
	return lines;
}

test.each( [ 1, 5, 1000 ] )(
	'lines and characters survive chunks of %i bytes',
	async ( size ) => {
		expect( await read( '{"a":"图书馆📚"}\n\n{"b":2}', size ) ).toEqual( [
			{ a: '图书馆📚' },
			{ b: 2 },
		] );
	}
);

test( 'a line that was cut off is an error, not an early end', async () => {
	await expect( read( '{"a":1}\n{"b":', 4 ) ).rejects.toThrow( SyntaxError );
} );
