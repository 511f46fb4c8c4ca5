import { printable } from '../report.ts';
import type { Tally } from './tally.ts';

/** The name comes last, because a Chinese one is wider than its length. */
export function summaryOf( tally: Tally ): string {
	const line = ( cells: ( string | number )[], name: string ): string =>
		[
			...tally.columns.map( ( [ , label ], i ) =>
				String( cells[ i ] ).padStart( label.length + 2 )
			),
			`  ${ printable( name ) }`,
		].join( '' );
	const tables = tally.breakdowns().map( ( { by, rows } ) =>
		[
			line(
				tally.columns.map( ( [ , label ] ) => label ),
				by
			),
			...rows.map( ( [ name, counts ] ) =>
				line(
					tally.columns.map( ( [ column ] ) => counts[ column ] ),
					name
				)
			),
		].join( '\n' )
	);
	return [ ...( tally.total.posts ? tables : [] ), tally.headline() ].join(
		'\n\n'
	);
}
