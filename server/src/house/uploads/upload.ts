import { statSync, utimesSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../../contract/failure.ts';
import { postFilter } from '../../contract/house.ts';
import {
	TRAINING_LIMITS,
	upload,
	type Upload as Status,
} from '../../contract/training.ts';
import {
	ageOf,
	isId,
	namesIn,
	newId,
	readRecord,
	remove,
	writeRecord,
	writeWhole,
} from '../disk.ts';
import type { Site } from '../sites.ts';

/** A preview touches its upload while it waits and runs. After this, its server has gone. */
const SILENCE_MS = 60_000;

const record = z.object( {
	format: z.literal( 1 ),
	name: z.string(),
	preview: upload.shape.preview
		.unwrap()
		.extend( { id: z.string(), filter: postFilter } )
		.optional(),
} );
type UploadRecord = z.infer< typeof record >;
export type Preview = NonNullable< UploadRecord[ 'preview' ] >;

/** A file that arrives in pieces, each of which fits through PHP and a proxy. */
export class Upload {
	readonly id: string;
	readonly file: string;
	#folder: string;

	private constructor( site: Site, id: string, name: string ) {
		this.id = id;
		this.#folder = join( site.folder, 'uploads', id );
		// The readers tell a format by its extension. No other part of the name reaches the disk.
		const [ extension = '' ] =
			/^\.[a-z]{1,8}$/.exec( extname( name ).toLowerCase() ) ?? [];
		this.file = join( this.#folder, `data${ extension }` );
	}

	static async create( site: Site, name: string ): Promise< Upload > {
		const uploads = join( site.folder, 'uploads' );
		const others = namesIn( uploads )
			.map( ( id ) => join( uploads, id ) )
			.sort( ( a, b ) => ageOf( a ) - ageOf( b ) );
		await Promise.all(
			others.slice( TRAINING_LIMITS.uploads - 1 ).map( remove )
		);
		const made = new Upload( site, newId(), name );
		writeWhole( made.file, '' );
		writeRecord( join( made.#folder, 'upload.json' ), { format: 1, name } );
		return made;
	}

	static find( site: Site, id: string ): Upload {
		const found =
			isId( id ) &&
			readRecord(
				join( site.folder, 'uploads', id, 'upload.json' ),
				record
			);
		if ( ! found ) {
			throw Upload.#missing( id );
		}
		return new Upload( site, id, found.name );
	}

	static #missing( id: string ): Failure {
		return new Failure(
			'not_found',
			`The site has no upload ${ JSON.stringify( id ) }. One lasts ${
				TRAINING_LIMITS.uploadHours
			} hours, or until it is used.`
		);
	}

	get bytes(): number {
		return statSync( this.file ).size;
	}

	get record(): UploadRecord {
		const found = readRecord( join( this.#folder, 'upload.json' ), record );
		if ( ! found ) {
			throw Upload.#missing( this.id );
		}
		return found;
	}

	get status(): Status {
		const { name, preview } = this.record;
		const { id, bytes } = this;
		if (
			preview?.state === 'running' &&
			ageOf( this.#folder ) > SILENCE_MS
		) {
			const message =
				'The server stopped during the preview. Ask for it again.';
			return {
				id,
				name,
				bytes,
				preview: {
					state: 'failed',
					error: { code: 'shutting_down', message },
				},
			};
		}
		return upload.parse( { id, name, bytes, preview } );
	}

	/** A piece that is sent again lands where it did before. */
	async write( offset: number, piece: Buffer ): Promise< void > {
		if ( offset > this.bytes ) {
			throw new Failure(
				'conflict',
				`The upload holds ${ this.bytes } bytes. Send the next piece from there.`
			);
		}
		if ( offset + piece.length > TRAINING_LIMITS.uploadMegabytes * 1e6 ) {
			throw new Failure(
				'too_large',
				`An upload is limited to ${ TRAINING_LIMITS.uploadMegabytes } MB. Send fewer posts.`
			);
		}
		const handle = await open( this.file, 'r+' );
		try {
			for ( let done = 0; done < piece.length;  ) {
				done += (
					await handle.write( piece, done, undefined, offset + done )
				).bytesWritten;
			}
		} finally {
			await handle.close();
		}
		if ( this.record.preview ) {
			this.setPreview( undefined );
		}
		this.touch();
	}

	setPreview( preview: Preview | undefined ): void {
		writeRecord( join( this.#folder, 'upload.json' ), {
			...this.record,
			preview,
		} );
	}

	touch(): void {
		utimesSync( this.#folder, new Date(), new Date() );
	}

	remove(): Promise< void > {
		return remove( this.#folder );
	}
}
