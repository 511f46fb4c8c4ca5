import { CsvError, parse } from 'csv-parse/sync';
import { Failure } from '../contract/failure.ts';
import { delimiterOf } from './delimiter.ts';
import { textOfTable } from './table-text.ts';

/** Excel writes this line to name the delimiter. */
const DECLARATION = /^sep=(.)\r?\n/i;

// Neither "1,234" nor "1.234" tells which mark is the decimal one. These do.
const DECIMAL_COMMA =
	/^\D{0,3}(?:\d+(?:[. \u00a0\u202f]\d{3})*,(?:\d{1,2}|\d{4,})|\d{1,3}(?:\.\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,})\D{0,3}$/;
const BARE_FIGURE = /^\D{0,3}\d[\d., \u00a0\u202f]*\D{0,3}$/;

function withDecimalPoints( rows: string[][] ): string[][] {
	if (
		! rows.some( ( row ) =>
			row.some( ( cell ) => DECIMAL_COMMA.test( cell ) )
		)
	) {
		return rows;
	}
	return rows.map( ( row ) =>
		row.map( ( cell ) =>
			BARE_FIGURE.test( cell )
				? cell.replace(
						/(?<=\d)(?:,|[. \u00a0\u202f](?=\d{3}(?!\d)))/g,
						( mark ) => ( mark === ',' ? '.' : ',' )
				  )
				: cell
		)
	);
}

export function textOfCsv( content: string ): string {
	const [ declaration = '', declared ] = DECLARATION.exec( content ) ?? [];
	const table = content.slice( declaration.length );
	try {
		const delimiter = declared ?? delimiterOf( table );
		const rows: string[][] = parse( table, {
			delimiter,
			record_delimiter: [ '\r\n', '\n', '\r' ],
			relax_column_count: true,
			relax_quotes: true,
			ltrim: delimiter !== '\t',
		} );
		return textOfTable(
			withDecimalPoints(
				rows.map( ( row ) => row.map( ( cell ) => cell.trim() ) )
			)
		);
	} catch ( error ) {
		throw error instanceof CsvError
			? new Failure(
					'broken_file',
					`The file is not valid CSV. ${ error.message }.`
			  )
			: error;
	}
}
