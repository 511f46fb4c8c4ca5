import { Failure } from '../contract/failure.ts';
import { SOURCE_LIMITS, type SourceText } from '../contract/read.ts';
import { textOfCsv } from './csv.ts';
import { decodeText } from './decode.ts';
import { formatOf } from './format.ts';
import { textOfPage } from './html.ts';
import { unwrapped } from './unwrap.ts';

/** Cells copied from a spreadsheet come with tabs between them. */
function textOfText( text: string ): string {
	return unwrapped( text.replace( /\r\n?/g, '\n' ) ).replace(
		/(?:^[^\t\n]*\t.*(?:\n|$)){2,}/gm,
		( table ) =>
			`${ textOfCsv( `sep=\t\n${ table.replaceAll( '"', '' ) }` ) }\n`
	);
}

// The two large libraries load only for their own files.
const READERS: Record<
	SourceText[ 'format' ],
	( bytes: Buffer ) => Promise< Omit< SourceText, 'format' > >
> = {
	text: async ( bytes ) => ( { text: textOfText( decodeText( bytes ) ) } ),
	html: async ( bytes ) => ( { text: textOfPage( decodeText( bytes ) ) } ),
	csv: async ( bytes ) => ( { text: textOfCsv( decodeText( bytes ) ) } ),
	docx: async ( bytes ) => ( {
		text: await ( await import( './docx.ts' ) ).textOfDocx( bytes ),
	} ),
	pdf: async ( bytes ) => ( await import( './pdf.ts' ) ).readPdf( bytes ),
};

export async function extract(
	name: string,
	bytes: Buffer
): Promise< SourceText > {
	const format = bytes.length ? formatOf( name, bytes ) : 'text';
	const read = await READERS[ format ]( bytes );
	const text = read.text
		.replace( /[\0-\x08\x0b\x0c\x0e-\x1f\u00ad\u200b\ufeff]/g, '' )
		.replaceAll( '\u00a0', ' ' )
		.replace( /\n\s*\n/g, '\n\n' )
		.trim();
	if ( ! text ) {
		throw new Failure( 'empty_file', 'The file holds no text.' );
	}
	if ( text.length > SOURCE_LIMITS.characters ) {
		throw new Failure(
			'too_large',
			`The file’s text is over the limit of ${ SOURCE_LIMITS.characters.toLocaleString(
				'en'
			) } characters. Add only the part that the article rests on.`
		);
	}
	return { format, ...read, text };
}
