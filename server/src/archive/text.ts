import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodingOf } from '../sources/decode.ts';
import type { Pieces } from './entry.ts';

/** Stands for bytes that the file's encoding has no character for. No text holds it, unlike U+FFFD. */
export const UNREADABLE = '\uffff';

const SAMPLE_BYTES = 65_536;
const REPLACEMENT = Buffer.from( '\ufffd' );

const NOT_TEXT = {
	'504b0304':
		'a zip or an Excel workbook. Unpack it, or save the sheet as CSV',
	d0cf11e0: 'an Office document. Save the sheet as CSV',
	'1f8b': 'compressed with gzip. Unpack it first',
	25504446: 'a PDF. Give a WordPress export, CSV or JSON Lines',
};

function refuseBinary( top: Buffer ): void {
	for ( const [ mark, kind ] of Object.entries( NOT_TEXT ) ) {
		if ( top.toString( 'hex', 0, 4 ).startsWith( mark ) ) {
			throw new Error( `The file is ${ kind }.` );
		}
	}
}

/** Whole lines vote, so that one damaged row does not change how the others are read. */
function isMostlyUtf8( sample: Buffer, whole: boolean ): boolean {
	const votes = sample
		.toString( 'latin1' )
		.split( /[\r\n]/ )
		.slice( 0, whole ? undefined : -1 )
		.map( ( line ) => Buffer.from( line, 'latin1' ) )
		.filter( ( line ) => ! isAscii( line ) )
		.map( ( line ) => isUtf8( line ) );
	const ayes = votes.filter( Boolean ).length;
	return ayes > 0 && ayes * 2 >= votes.length && ! sample.includes( 0 );
}

/**
 * ASCII reads the same in every encoding but UTF-16, so it goes straight on,
 * and the encoding is told from the first bytes that are something else, however late they come.
 */
export async function* textOf(
	bytes: AsyncIterable< Buffer >,
	encoding?: string
): Pieces {
	let decoder = encoding ? iconv.getDecoder( encoding ) : undefined;
	let held = Buffer.alloc( 0 );
	let first = true;

	const release = ( whole: boolean ): string => {
		if ( ! decoder && ( ! isAscii( held ) || held.includes( 0 ) ) ) {
			if ( isMostlyUtf8( held, whole ) ) {
				decoder = iconv.getDecoder( 'utf-8' );
			} else if ( whole || held.length >= SAMPLE_BYTES * 2 ) {
				decoder = iconv.getDecoder( encodingOf( held ) );
			} else {
				return '';
			}
		}
		const text =
			( decoder?.write( held ) ?? held.toString() ) +
			( whole ? decoder?.end() ?? '' : '' );
		const marked = held.includes( REPLACEMENT )
			? text
			: text.replaceAll( '\ufffd', UNREADABLE );
		held = Buffer.alloc( 0 );
		return marked;
	};

	for await ( const chunk of bytes ) {
		if ( first ) {
			refuseBinary( chunk );
			first = false;
		}
		held = Buffer.concat( [ held, chunk ] );
		yield release( false );
	}
	yield release( true );
}
