import { Readable, pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { LIMITS } from '../contract/shared.ts';
import { headerOf, isHeader, type Header } from './csv-header.ts';
import type { Entry, Pieces } from './entry.ts';
import { fieldsAt, positionsOf } from './fields.ts';
import { peek } from './peek.ts';
import { badEntry, entryOf, idOf } from './post.ts';

/** Without a limit, one unclosed quotation mark would draw the whole file into memory. */
const MOST_BYTES_IN_ROW = 32 * LIMITS.body;

interface Row {
	record: string[];
	/** As the file writes it. */
	raw: string;
}

/** A fault takes its turn among the rows. Thrown, it would discard those that wait before it. */
function rowsOf(
	pieces: Pieces,
	{ delimiter }: Header
): AsyncIterable< Row | CsvError > {
	const parser = parse( {
		delimiter,
		record_delimiter: [ '\r\n', '\n', '\r' ],
		ltrim: true,
		raw: true,
		relax_quotes: true,
		relax_column_count: true,
		max_record_size: MOST_BYTES_IN_ROW,
		skip_records_with_error: true,
		on_skip: ( error ) => void parser.push( error ),
	} );
	// The parser is destroyed with any error of the source, so its reader gets that.
	return pipeline( Readable.from( pieces ), parser, () => {} );
}

/** A quotation mark that was not meant to open a cell draws in the rows below it, up to the next mark. Some may be drafts. */
function runsOn( { record, raw }: Row ): boolean {
	const oneLine = ( text: string ): string => text.replace( /[\r\n]+/g, ' ' );
	return record.some(
		( cell ) =>
			cell.startsWith( '"' ) &&
			/[\r\n]/.test( cell ) &&
			! oneLine( raw ).includes(
				`"${ oneLine( cell ).replaceAll( '"', '""' ) }"`
			)
	);
}

export async function* readCsv( file: Pieces ): AsyncGenerator< Entry > {
	const { found: header, from } = await peek( file, headerOf );
	let number = header.lines;
	for await ( const row of rowsOf( from( header.end ), header ) ) {
		const place = `Row ${ ++number }`;
		if ( row instanceof CsvError ) {
			yield badEntry(
				place,
				null,
				'opens a quotation mark that is never closed, so nothing after it was read. The file may be cut short.'
			);
			return;
		}
		if ( runsOn( row ) ) {
			yield badEntry(
				place,
				null,
				'opens a quotation mark that runs on into later lines, which were not read. Put quotation marks around the whole cell, and double any inside it.'
			);
			continue;
		}
		const cells = row.record.map( ( cell ) =>
			cell.replace( /\r\n?/g, '\n' ).trim()
		);
		const width = cells.findLastIndex( Boolean ) + 1;
		// Files that were joined repeat their header.
		if ( width === 0 || isHeader( cells ) ) {
			continue;
		}
		const fields = fieldsAt( positionsOf( header.cells ), cells );
		yield width > header.cells.length
			? badEntry(
					place,
					idOf( fields ),
					`has ${ width } cells, but the header has ${
						header.cells.length
					}. Put quotation marks around a cell that holds ${ JSON.stringify(
						header.delimiter
					) }, and double any inside it.`
			  )
			: entryOf( place, fields );
	}
}
