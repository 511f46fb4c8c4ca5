import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { vi } from 'vitest';
import { Failure, STATUS_OF_CODE } from '../../src/contract/failure.ts';

/** HONEST_HEADLINES_FUZZ=20 runs twenty times as many cases, and new ones. A failure prints its seed. */
const EFFORT = Number( process.env.HONEST_HEADLINES_FUZZ );
if ( EFFORT ) {
	vi.setConfig( { testTimeout: EFFORT * 300_000 } );
}

export function fuzz( numRuns, arbitrary, holds ) {
	return fc.assert(
		fc.asyncProperty( arbitrary, async ( value ) => {
			// Vitest fails a run whose worker does not answer for a minute.
			await setImmediate();
			await holds( value );
		} ),
		EFFORT ? { numRuns: numRuns * EFFORT } : { numRuns, seed: 20_200_420 }
	);
}

const SYNTAX = [
	...'" "" , ; | \\ { } [ ] : null -1 1e999 __proto__ constructor < > </ <!-- <![CDATA[ ]]> & &#0; &#xD800; &#99999999; <td> <tr> <table> </item> <item> sep= --- *a # ( ) 😀 万'.split(
		' '
	),
	...[ '\n', '\r', '\t', '\0', '\ufeff', '\uffff' ],
];

const edit = fc.record( {
	at: fc.nat( 9_999 ),
	removed: fc.constantFrom( 0, 0, 0, 1, 1, 2, 8, 60, Infinity ),
	added: fc.oneof(
		fc.constantFrom( ...SYNTAX ).map( ( text ) => Buffer.from( text ) ),
		fc.uint8Array( { maxLength: 4 } )
	),
	times: fc.constantFrom( 1, 1, 1, 2, 40 ),
} );

/** A sound file after a few cuts, overwrites and insertions. */
export function damaged( ...samples ) {
	return fc
		.tuple(
			fc.constantFrom( ...samples ),
			fc.noBias( fc.array( edit, { maxLength: 4 } ) )
		)
		.map( ( [ sample, edits ] ) =>
			edits.reduce( ( bytes, { at, removed, added, times } ) => {
				const start = Math.floor( ( bytes.length * at ) / 10_000 );
				return Buffer.concat( [
					bytes.subarray( 0, start ),
					...Array( times ).fill( added ),
					bytes.subarray( start + removed ),
				] );
			}, Buffer.from( sample ) )
		);
}

export function jumbleOf( pieces, maxLength = 40 ) {
	return fc
		.array(
			fc.oneof(
				{ weight: 9, arbitrary: fc.constantFrom( ...pieces ) },
				fc.string( { unit: 'binary', maxLength: 2 } )
			),
			{ maxLength, size: 'max' }
		)
		.map( ( parts ) => parts.join( '' ) );
}

/** Nothing if the input was refused in words for its sender, which `words` tells for a plain Error. Any other error is a crash. */
export async function unlessRefused( read, words = /(?!)/ ) {
	try {
		return await read();
	} catch ( error ) {
		if (
			error instanceof Failure
				? STATUS_OF_CODE[ error.code ] < 500
				: error.constructor === Error && words.test( error.message )
		) {
			return undefined;
		}
		throw error;
	}
}
