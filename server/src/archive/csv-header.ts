import { parse } from 'csv-parse/sync';
import { positionsOf } from './fields.ts';

const DELIMITERS = [ ',', ';', '\t', '|' ];
const LINE = /[^\r\n]*(?:\r\n?|\n)/g;
const MOST_LINES_ABOVE = 50;

export interface Header {
	cells: string[];
	delimiter: string;
	/** How many lines it and those above it take. */
	lines: number;
	/** Where the rows begin. */
	end: number;
}

function cellsOf( line: string, delimiter: string ): string[] {
	const [ cells = [] ] = parse( line, {
		delimiter,
		relax_quotes: true,
		skip_records_with_error: true,
	} );
	return cells;
}

export function isHeader( cells: string[] ): boolean {
	const { headline, body } = positionsOf( cells );
	return headline >= 0 && body >= 0;
}

function missingHeader( lines: string[] ): Error {
	const [ widest = [] ] = lines
		.filter( ( line ) => line.trim() )
		.slice( 0, 3 )
		.flatMap( ( line ) =>
			DELIMITERS.map( ( delimiter ) =>
				cellsOf( line.slice( 0, 200 ), delimiter ).filter( Boolean )
			)
		)
		.sort( ( a, b ) => b.length - a.length );
	const seen = widest.map( ( cell ) => JSON.stringify( cell ) ).join( ', ' );
	return new Error(
		`No row names a "headline" (or "title") column and a "body" (or "content") column. The top of the file has: ${ seen }.`
	);
}

/**
 * The header is the first line that names both columns, and its delimiter is the one that makes it do so.
 * Counting delimiters would not do: a body holds more commas than a row holds semicolons.
 * Undefined asks for more of the file.
 */
export function headerOf( top: string, whole: boolean ): Header | undefined {
	const lines = (
		`${ top }${ whole ? '\n' : '' }`.match( LINE ) ?? []
	).slice( 0, MOST_LINES_ABOVE );
	let end = 0;
	for ( const [ index, line ] of lines.entries() ) {
		end += line.length;
		for ( const delimiter of DELIMITERS ) {
			const cells = cellsOf( line, delimiter );
			if ( isHeader( cells ) ) {
				return { cells, delimiter, lines: index + 1, end };
			}
		}
	}
	if ( whole || lines.length === MOST_LINES_ABOVE ) {
		throw missingHeader( lines );
	}
	return undefined;
}
