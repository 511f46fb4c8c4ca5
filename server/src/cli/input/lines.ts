import { isUtf8 } from 'node:buffer';
import type { Readable } from 'node:stream';
import { linesOf as splitLines } from '../../text/lines.ts';
import { open } from './open.ts';

/** A line of text; null where its bytes are not UTF-8. */
export type Line = string | null;

export const NOT_UTF8 =
	'is not in UTF-8. Save the file as UTF-8 and try again.';

const UTF16_MARKS: Record< string, string > = {
	fffe: 'utf-16le',
	feff: 'utf-16be',
};

/** Windows tools often write UTF-16. Each byte goes on as one character, to be split into lines before it is decoded. */
async function* utf8Bytes( input: Readable ): AsyncGenerator< string > {
	let utf16: TextDecoder | undefined;
	let first = true;
	for await ( const chunk of input as AsyncIterable< Buffer > ) {
		const encoding = first && UTF16_MARKS[ chunk.toString( 'hex', 0, 2 ) ];
		first = false;
		utf16 = encoding ? new TextDecoder( encoding ) : utf16;
		const bytes = utf16
			? Buffer.from( utf16.decode( chunk, { stream: true } ) )
			: chunk;
		yield bytes.toString( 'latin1' );
	}
}

/** Lines are decoded one by one, so that a bad one does not stop the rest. `-` is standard input. */
export async function* linesOf( file: string ): AsyncGenerator< Line > {
	for await ( const line of splitLines( utf8Bytes( await open( file ) ) ) ) {
		const bytes = Buffer.from( line, 'latin1' );
		yield isUtf8( bytes ) ? new TextDecoder().decode( bytes ) : null;
	}
}
