import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../contract/failure.ts';
import { postFilter } from '../../contract/house.ts';
import { job } from '../../contract/training.ts';
import { codeOf, makeFolder, newId, readRecord, writeRecord } from '../disk.ts';

const fileName = z.string().regex( /^\w+(?:\.\w+)?$/ );

const ticket = z.object( {
	format: z.literal( 1 ),
	site: z.string(),
	/** As it began. */
	job,
	filter: postFilter,
	install: z.boolean(),
	/** By their names in the job's work folder. */
	inputs: z.object( {
		posts: fileName,
		feedback: fileName.optional(),
		clicks: fileName.optional(),
		against: fileName.optional(),
	} ),
} );
export type Ticket = z.infer< typeof ticket >;

export function busy(): Failure {
	return new Failure(
		'busy',
		'A training job is running already. One runs at a time: wait for it, or cancel it.'
	);
}

/** The one job of a data folder. It is a folder that arrives and leaves by a rename, so two servers cannot both fill it. */
export class Slot {
	readonly folder: string;

	constructor( dataFolder: string ) {
		this.folder = join( dataFolder, 'job' );
	}

	get ticket(): Ticket | undefined {
		return readRecord( join( this.folder, 'ticket.json' ), ticket );
	}

	/** All the article text of the job: its inputs, examples and checkpoints. */
	workOf( id: string ): string {
		return join( this.folder, id );
	}

	/** `staging` holds the work folder, under the job's id. */
	fill( staging: string, content: Ticket ): void {
		writeRecord( join( staging, 'ticket.json' ), content );
		try {
			renameSync( staging, this.folder );
		} catch ( error ) {
			throw [ 'ENOTEMPTY', 'EEXIST' ].includes( codeOf( error )! ) ||
				existsSync( this.folder )
				? busy()
				: error;
		}
	}

	askToCancel( id: string ): void {
		writeFileSync( join( this.folder, `cancel-${ id }` ), '' );
	}

	isCancelled( id: string ): boolean {
		return existsSync( join( this.folder, `cancel-${ id }` ) );
	}

	empty(): void {
		const spent = join( this.folder, '..', 'staging', newId() );
		makeFolder( dirname( spent ) );
		renameSync( this.folder, spent );
		rmSync( spent, { recursive: true, force: true } );
	}
}
