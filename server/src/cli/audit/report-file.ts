import { createReadStream } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { messageOf } from '../../contract/failure.ts';
import { csvReport } from './csv-report.ts';
import { htmlReport } from './html-report.ts';
import type { Outcome } from './outcome.ts';
import type { Tally } from './tally.ts';

export interface ReportFormat {
	head: ( tally: Tally, scope: string ) => string;
	rows: ( outcome: Outcome ) => string;
	foot: string;
}

export interface ReportFile {
	add: ( outcome: Outcome ) => Promise< void >;
	finish: ( tally: Tally, scope: string ) => Promise< void >;
	close: () => Promise< void >;
}

const FORMATS: Record< string, ReportFormat > = {
	'.html': htmlReport,
	'.htm': htmlReport,
	'.csv': csvReport,
};

async function isSameFile( a: string, b: string ): Promise< boolean > {
	const [ one, other ] = await Promise.all(
		[ a, b ].map( ( path ) => stat( path ).catch( () => undefined ) )
	);
	return !! one && one.ino === other?.ino && one.dev === other.dev;
}

/** The totals head a report but are known last, so its rows wait in a file beside it. An older report stands until then. */
export async function openReport(
	path: string,
	archive: string
): Promise< ReportFile > {
	const format = FORMATS[ extname( path ).toLowerCase() ];
	if ( ! format ) {
		throw new Error( `End the report’s name in .html or .csv: ${ path }` );
	}
	if ( await isSameFile( path, archive ) ) {
		throw new Error( `The report would overwrite ${ archive }.` );
	}
	const part = `${ path }.part`;
	const rows = await open( part, 'w' ).catch( ( error ) => {
		throw new Error(
			`The report cannot be written to ${ path } (${ messageOf(
				error
			) }).`
		);
	} );
	let finished = false;
	return {
		add: ( outcome ) => rows.appendFile( format.rows( outcome ) ),
		async finish( tally, scope ) {
			const report = await open( path, 'w' ).catch( ( error ) => {
				throw new Error(
					`The report cannot be written to ${ path } (${ messageOf(
						error
					) }).`
				);
			} );
			try {
				await report.appendFile( format.head( tally, scope ) );
				for await ( const chunk of createReadStream( part ) ) {
					await report.appendFile( chunk );
				}
				await report.appendFile( format.foot );
			} finally {
				await report.close();
			}
			finished = true;
		},
		async close() {
			const { size } = await rows.stat();
			await rows.close();
			// Hours of checking are not thrown away because a read failed, or a spreadsheet has the report open.
			if ( finished || size === 0 ) {
				await rm( part, { force: true } );
			} else {
				console.error( `The report’s rows so far are in ${ part }.` );
			}
		},
	};
}
