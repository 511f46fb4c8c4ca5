import { extname } from 'node:path';
import { Failure } from '../contract/failure.ts';
import type { SourceText } from '../contract/read.ts';
import { decodeText } from './decode.ts';

type Format = SourceText[ 'format' ];

const BY_EXTENSION: Record< string, Format > = {
	'': 'text',
	'.txt': 'text',
	'.text': 'text',
	'.md': 'text',
	'.csv': 'csv',
	'.tsv': 'csv',
	'.htm': 'html',
	'.html': 'html',
	'.xhtml': 'html',
	'.docx': 'docx',
	'.pdf': 'pdf',
};

const ZIP = '504b0304';
/** The container of Office files before 2007, and of later ones that have a password. */
const COMPOUND = 'd0cf11e0';

function unsupported( what: string ): Failure {
	return new Failure(
		'unsupported_file',
		`${ what } Use text, HTML, CSV, DOCX, or a PDF with text.`
	);
}

function formatOfOfficeFile( bytes: Buffer ): Format | undefined {
	const magic = bytes.toString( 'hex', 0, 4 );
	if ( magic === COMPOUND ) {
		throw bytes.includes( 'EncryptedPackage', 0, 'utf16le' )
			? new Failure(
					'encrypted_file',
					'The Office file is protected by a password. Save a copy without one.'
			  )
			: unsupported( 'The file is in an old Office format.' );
	}
	if ( magic === ZIP && bytes.includes( 'xl/workbook' ) ) {
		throw unsupported(
			'The file is a spreadsheet. Save its sheet as CSV.'
		);
	}
	return magic === ZIP && bytes.includes( 'word/' ) ? 'docx' : undefined;
}

/** Names are often wrong, so the content decides where it can. */
export function formatOf( name: string, bytes: Buffer ): Format {
	if ( /^\s*%PDF-/.test( bytes.toString( 'latin1', 0, 64 ) ) ) {
		return 'pdf';
	}
	const office = formatOfOfficeFile( bytes );
	if ( office ) {
		return office;
	}
	const extension = extname( name ).toLowerCase();
	const named = BY_EXTENSION[ extension ];
	if ( ! named ) {
		throw unsupported( `Files that end in ${ extension } cannot be read.` );
	}
	if ( named === 'pdf' || named === 'docx' ) {
		return named;
	}
	const start = decodeText( bytes.subarray( 0, 4_096 ) );
	if ( /[\0-\x08\x0e-\x19]|^\{\\rtf/.test( start ) ) {
		throw unsupported( 'The file does not hold plain text.' );
	}
	return /^\s*<(?:!doctype html|html)\b/i.test( start ) ? 'html' : named;
}
