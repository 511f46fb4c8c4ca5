import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
	CARD_FILE,
	houseCard,
	housePart,
	type HouseCard,
	type HouseReport,
} from '../contract/house.ts';
import { filesOf, type House } from '../house/folder.ts';
import { sha256Of } from '../runtime/store/download.ts';
import { version } from '../settings.ts';
import { writeWhole } from './files.ts';
import type { Run } from './run.ts';

/** Clears away the folder of a part that was undone, and any half-written file that a kill left. */
export function sweep( { folder, parts }: House ): void {
	const wanted = filesOf( parts );
	for ( const part of housePart.options ) {
		const paths = parts.includes( part )
			? readdirSync( join( folder, part ) ).map(
					( name ) => `${ part }/${ name }`
			  )
			: [ part ];
		for ( const path of paths.filter(
			( one ) => ! wanted.includes( one )
		) ) {
			rmSync( join( folder, path ), { recursive: true, force: true } );
		}
	}
}

export async function writeCard(
	{ request, selection, opinions, work }: Run,
	{ folder, parts }: House,
	report: HouseReport
): Promise< HouseCard > {
	const created = new Date().toISOString();
	const { inputs, device, processes, stages } = work.state;
	const hashes = filesOf( parts ).map( async ( path ) => [
		path,
		await sha256Of( join( folder, path ) ),
	] );
	const card = houseCard.parse( {
		format: 1,
		id: `house-${ created
			.slice( 0, 10 )
			.replaceAll( '-', '' ) }-${ randomBytes( 4 ).toString( 'hex' ) }`,
		created,
		version,
		inputs,
		parts,
		files: Object.fromEntries( await Promise.all( hashes ) ),
		data: selection.summary,
		feedback: opinions.counts,
		settings: {
			minutes: request.minutes,
			filter: request.filter,
			device,
			processes,
		},
		stages,
		report,
	} );
	writeWhole(
		join( folder, CARD_FILE ),
		`${ JSON.stringify( card, null, '\t' ) }\n`
	);
	return card;
}
