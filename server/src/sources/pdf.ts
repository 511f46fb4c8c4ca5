import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import {
	getDocument,
	type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { Failure } from '../contract/failure.ts';
import type { SourceText } from '../contract/read.ts';
import { unwrapped } from './unwrap.ts';

const PDFJS = dirname(
	createRequire( import.meta.url ).resolve( 'pdfjs-dist/package.json' )
);

/** A gap this many times the font's size parts two cells, which a space would let read as one figure. */
const CELL_GAP = 1;

async function textOfPdfPage( page: PDFPageProxy ): Promise< string > {
	const { items } = await page.getTextContent();
	return items
		.map( ( item ) => {
			if ( ! ( 'str' in item ) ) {
				return '';
			}
			const size = Math.hypot( item.transform[ 2 ], item.transform[ 3 ] );
			const isGap = item.str === ' ' && item.width > CELL_GAP * size;
			return ( isGap ? ' | ' : item.str ) + ( item.hasEOL ? '\n' : '' );
		} )
		.join( '' );
}

async function pagesOf( bytes: Buffer ): Promise< string[] > {
	const document = await getDocument( {
		data: new Uint8Array( bytes ),
		// Chinese fonts often name a character map and leave it out.
		cMapUrl: `${ PDFJS }/cmaps/`,
		standardFontDataUrl: `${ PDFJS }/standard_fonts/`,
		isEvalSupported: false,
		// Otherwise a damaged page is passed over in silence.
		stopAtErrors: true,
		verbosity: 0,
	} ).promise;
	const pages: string[] = [];
	for ( let number = 1; number <= document.numPages; number++ ) {
		pages.push( await textOfPdfPage( await document.getPage( number ) ) );
	}
	return pages;
}

export async function readPdf(
	bytes: Buffer
): Promise< Omit< SourceText, 'format' > > {
	const pages = await pagesOf( bytes ).catch( ( error: Error ) => {
		throw error.name === 'PasswordException'
			? new Failure(
					'encrypted_file',
					'The PDF is protected by a password. Save a copy without one.'
			  )
			: new Failure(
					'broken_file',
					'The PDF is damaged or incomplete. Download or export it again.'
			  );
	} );
	const pagesWithoutText = pages.flatMap( ( text, place ) =>
		text.trim() ? [] : place + 1
	);
	if ( pagesWithoutText.length === pages.length ) {
		throw new Failure(
			'scanned_file',
			'The PDF has no text, so it is probably a scan. Run text recognition (OCR) on it, or paste its text.'
		);
	}
	return {
		text: unwrapped( pages.join( '\n' ) ),
		...( pagesWithoutText.length > 0 && { pagesWithoutText } ),
	};
}
