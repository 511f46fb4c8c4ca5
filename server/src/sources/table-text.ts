import { isFigure, isUnit, isYear, tidy, withUnit } from './table-cell.ts';

type Row = string[];

const MOST_HEADER_ROWS = 3;

function widthOf( row: Row ): number {
	return row.filter( Boolean ).length;
}

/** The rows of the header, from and up to. Titles and notes stand above it, and do not reach the last column. */
function headerRange( rows: Row[] ): [ number, number ] {
	const widest = rows.reduce(
		( most, row ) => Math.max( most, widthOf( row ) ),
		0
	);
	const isWide = ( row: Row ): boolean =>
		widthOf( row ) > widest / 2 || ( widest === 2 && ! row[ 0 ] );
	const values = rows.findIndex(
		( row ) =>
			isWide( row ) &&
			row.some( ( cell ) => isFigure( cell ) && ! isYear( cell ) )
	);
	const above = rows.slice( 0, values );
	const lastColumn = rows[ above.length ]?.findLastIndex( Boolean ) ?? 0;
	const top = above.findIndex(
		( row ) => isWide( row ) && row[ lastColumn ]
	);
	// With no figure to label, the first row would be lost.
	if ( top < 0 || ! rows[ above.length ]?.some( isFigure ) ) {
		return [ 0, 0 ];
	}
	// A row of groups may stand over the names, and a row of units under them.
	const isPart = ( row?: Row ): boolean =>
		!! row &&
		( ! row[ 0 ] || ! row.some( isFigure ) ) &&
		widthOf( row.slice( 1 ) ) > 0;
	let end = top + 1;
	while (
		end < Math.min( values, top + MOST_HEADER_ROWS ) &&
		isPart( rows[ end ] )
	) {
		end++;
	}
	return [
		rows[ top - 1 ]?.[ 0 ] === '' && isPart( rows[ top - 1 ] )
			? top - 1
			: top,
		end,
	];
}

/** A group's name stands once, over the first of its columns. */
function columnLabel( header: Row[], place: number ): string {
	return header
		.map( ( row, depth ) => {
			const isGroups = header
				.slice( depth + 1 )
				.some(
					( below ) =>
						! below.every( ( cell ) => ! cell || isUnit( cell ) )
				);
			return isGroups
				? row.slice( 1, place + 1 ).findLast( Boolean )
				: row[ place ];
		} )
		.flatMap( ( cell ) => cell || [] )
		.map( ( cell, depth ) =>
			depth && isUnit( cell ) ? `(${ cell })` : cell
		)
		.join( ' ' );
}

function linesOf( row: Row, header: Row[] ): string[] {
	const columns = row.map( ( _, place ) => columnLabel( header, place ) );
	// A column of years names its rows as well as words would.
	const isLabel = ( cell: string, place: number ): boolean =>
		! isFigure( cell ) ||
		( isYear( cell ) &&
			( place === 0 || /year|年/i.test( columns[ place ] ?? '' ) ) );
	const label = row
		.filter( ( cell, place ) => cell && isLabel( cell, place ) )
		.join( ', ' );
	const lines = row.flatMap( ( cell, place ) => {
		if ( isLabel( cell, place ) ) {
			return [];
		}
		const [ column, inColumn ] = withUnit( columns[ place ] ?? '', cell );
		const [ name, value ] = withUnit( label, inColumn );
		const labels = [ name, column ].filter( Boolean ).join( ', ' );
		return labels ? `${ labels }: ${ value }` : value;
	} );
	return lines.length ? lines : [ label ];
}

/** One line a figure, such as "Harborview, Libraries closed: 14", so that it reads like a sentence. */
export function textOfTable( cells: Row[] ): string {
	const rows = cells.map( ( row ) => row.map( tidy ) ).filter( widthOf );
	const [ top, end ] = headerRange( rows );
	const header = rows.slice( top, end );
	return [
		...rows.slice( 0, top ).flatMap( ( row ) => linesOf( row, [] ) ),
		...rows.slice( end ).flatMap( ( row ) => linesOf( row, header ) ),
	].join( '\n' );
}
