import { parse, type HTMLElement } from 'node-html-parser';
import { textOfHtml } from './html-text.ts';
import { unlessTooDeep } from './nesting.ts';
import { textOfTable } from './table-text.ts';

const WIDEST_SPAN = 100;

function spanOf( cell: HTMLElement, name: string ): number {
	const span = Math.floor( Number( cell.getAttribute( name ) ) );
	return span >= 1 ? Math.min( span, WIDEST_SPAN ) : 1;
}

/** A merged cell is repeated downwards, since it labels every row that it covers. */
function cellsOf( table: HTMLElement ): string[][] {
	const rows = table.querySelectorAll( 'tr' );
	const grid = rows.map( (): string[] => [] );
	for ( const [ top, row ] of rows.entries() ) {
		let left = 0;
		for ( const cell of row.querySelectorAll( 'th, td' ) ) {
			while ( grid[ top ]?.[ left ] !== undefined ) {
				left++;
			}
			const text = textOfHtml( cell.innerHTML );
			const width = spanOf( cell, 'colspan' );
			for ( const line of grid.slice(
				top,
				top + spanOf( cell, 'rowspan' )
			) ) {
				for ( let step = 0; step < width; step++ ) {
					line[ left + step ] = step ? '' : text;
				}
			}
		}
	}
	return grid.map( ( line ) => Array.from( line, ( cell = '' ) => cell ) );
}

function paragraphOf( text: string ): string {
	return `<p>${ text
		.replaceAll( '&', '&amp;' )
		.replaceAll( '<', '&lt;' )
		.replaceAll( '\n', '<br>' ) }</p>`;
}

function withLabelledCells( html: string ): string {
	const page = parse( html );
	for ( const table of page.querySelectorAll( 'table' ) ) {
		// A table that holds another lays out the page.
		if ( ! table.querySelector( 'table' ) ) {
			const caption = table.querySelector( 'caption' )?.innerHTML ?? '';
			table.replaceWith(
				`<p>${ caption }</p>${ paragraphOf(
					textOfTable( cellsOf( table ) )
				) }`
			);
		}
	}
	return page.toString();
}

/** The whole page, with its tables' cells labelled. */
export function textOfPage( html: string ): string {
	return unlessTooDeep( () => textOfHtml( withLabelledCells( html ) ) );
}
