import { parse } from 'csv-parse/sync';

// In order of preference: where semicolons part the cells, commas may be decimal marks.
const DELIMITERS = [ '\t', ';', ',', '|' ];
const SAMPLE = 64 * 1024;

/** How many rows have the commonest width, among those with two cells or more. */
function evenRows( sample: string, delimiter: string ): number {
	const rows: string[][] = parse( sample, {
		delimiter,
		record_delimiter: [ '\r\n', '\n', '\r' ],
		relax_column_count: true,
		skip_records_with_error: true,
	} );
	const counts = new Map< number, number >();
	for ( const { length } of rows.filter( ( row ) => row.length > 1 ) ) {
		counts.set( length, ( counts.get( length ) ?? 0 ) + 1 );
	}
	return Math.max( 0, ...counts.values() );
}

/** What parts the cells of a table, judged from its start. */
export function delimiterOf( text: string ): string {
	const sample = text.slice( 0, SAMPLE );
	const scores = DELIMITERS.map( ( one ) => evenRows( sample, one ) );
	const best = Math.max( ...scores );
	return ( best > 0 && DELIMITERS[ scores.indexOf( best ) ] ) || ',';
}
