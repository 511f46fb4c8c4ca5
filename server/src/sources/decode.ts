import { analyse } from 'chardet';
// Node 20's own TextDecoder reads Windows-1252 as Latin-1, and so loses the euro sign.
import iconv from 'iconv-lite';

const SAMPLE = 64 * 1024;

/** What English and Chinese are saved in. Left to choose among all, the detector takes short files for Polish or Korean. */
const LEGACY: Record< string, string > = {
	GB18030: 'gb18030',
	Big5: 'big5',
	'windows-1252': 'windows-1252',
	'ISO-8859-1': 'windows-1252',
};

function isUtf8Start( sample: Uint8Array ): boolean {
	try {
		new TextDecoder( 'utf-8', { fatal: true } ).decode( sample, {
			stream: true,
		} );
		return true;
	} catch {
		return false;
	}
}

/** Without a byte-order mark, UTF-16 shows in the zero half of every ASCII character. */
function utf16Of( sample: Buffer ): string | undefined {
	const zeros = ( place: number ): number =>
		sample.filter( ( byte, at ) => byte === 0 && at % 2 === place ).length;
	const mark = sample.toString( 'hex', 0, 2 );
	if ( mark === 'fffe' || mark === 'feff' ) {
		return mark === 'fffe' ? 'utf-16le' : 'utf-16be';
	}
	const [ even, odd ] = [ zeros( 0 ), zeros( 1 ) ];
	if ( Math.abs( even - odd ) <= sample.length / 50 ) {
		return undefined;
	}
	return odd > even ? 'utf-16le' : 'utf-16be';
}

function legacyOf( sample: Buffer ): string {
	// A Western file has its accents and curly quotes one at a time. Chinese comes in runs.
	const runs = sample
		.toString( 'latin1' )
		.match( /(?:[\x81-\xfe][\x40-\xfe]){2,}/g )
		?.filter( ( run ) =>
			/[\x80-\xff]{3}|^[\xa4-\xc6].[\xa4-\xc6]/.test( run )
		);
	const likeliest = analyse(
		runs ? Buffer.from( runs.join( '' ).repeat( 8 ), 'latin1' ) : sample
	)
		.flatMap( ( { name } ) => LEGACY[ name ] ?? [] )
		.find(
			( name ) =>
				( runs?.length || name === 'windows-1252' ) &&
				! iconv
					.decode( sample, name )
					.slice( 0, -1 )
					.includes( '\ufffd' )
		);
	return likeliest ?? 'windows-1252';
}

/** The encoding of a file, or of its start. */
export function encodingOf( sample: Buffer ): string {
	return (
		utf16Of( sample.subarray( 0, SAMPLE ) ) ??
		( isUtf8Start( sample ) ? 'utf-8' : legacyOf( sample ) )
	);
}

/** Drops a byte-order mark. */
export function decodeText( bytes: Buffer ): string {
	return iconv.decode( bytes, encodingOf( bytes ) ).replace( /^\ufeff/, '' );
}
