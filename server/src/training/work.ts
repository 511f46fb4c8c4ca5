import {
	existsSync,
	mkdirSync,
	readFileSync,
	readdirSync,
	readlinkSync,
	realpathSync,
	renameSync,
	rmSync,
	rmdirSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { Failure, messageOf } from '../contract/failure.ts';
import { houseCard } from '../contract/house.ts';
import { writeWhole } from './files.ts';
import { LOCK, STALE, hold } from './lock.ts';

const STATE_FILE = 'run.json';

const runState = z.object( {
	format: z.literal( 1 ),
	inputs: z.string(),
	/** Of the budget, in seconds, up to the last checkpoint. */
	spent: z.number(),
	/** Those that have ended. */
	stages: houseCard.shape.stages,
	/** The parts that are trained, or were given up. */
	finished: z.array( z.string() ),
	device: z.string(),
	processes: z.int(),
} );
export type RunState = z.infer< typeof runState >;

/** The folder itself, where the name is a link to one. A run removes the empty folder, so the link dangles until it ends. */
export function outFolderOf( name: string ): string {
	const path = resolve( name );
	if ( existsSync( path ) ) {
		return realpathSync( path );
	}
	try {
		return resolve( realpathSync( dirname( path ) ), readlinkSync( path ) );
	} catch {
		return path;
	}
}

/** A run replaces nothing. */
export function assertFree( out: string ): void {
	try {
		if ( existsSync( out ) && readdirSync( out ).length > 0 ) {
			throw new Error( 'it is not empty' );
		}
		if ( out === process.cwd() ) {
			throw new Error(
				'it is the current folder, which would be replaced'
			);
		}
	} catch ( error ) {
		throw new Failure(
			'conflict',
			`The model cannot go in ${ out }: ${ messageOf(
				error
			) }. Name a new folder.`
		);
	}
}

const workFolderOf = ( out: string ): string => `${ out }.work`;

function readState( folder: string ): RunState | undefined {
	try {
		return runState.parse(
			JSON.parse( readFileSync( join( folder, STATE_FILE ), 'utf8' ) )
		);
	} catch {
		return undefined;
	}
}

/** The state goes last, so that a kill on the way leaves a folder that is still known for this run's. */
export function clearWork( out: string, inputs: string ): void {
	const folder = workFolderOf( out );
	if ( readState( folder )?.inputs === inputs ) {
		const others = readdirSync( folder ).filter(
			( name ) => name !== STATE_FILE
		);
		for ( const name of [ ...others, '.' ] ) {
			rmSync( join( folder, name ), { recursive: true, force: true } );
		}
	}
}

/** The folder beside the model's, which holds everything until the model is whole. */
export class Work {
	readonly folder: string;
	/** The model in the making. */
	readonly model: string;
	readonly release: () => Promise< void >;
	state: RunState;
	/** What was in the folder: nothing, this run's checkpoints, or another run's. */
	readonly found: 'nothing' | 'same' | 'other';
	#out: string;

	static async open( out: string, inputs: string ): Promise< Work > {
		const folder = workFolderOf( out );
		// An empty folder that cannot be replaced, such as a mount point, had better be known now.
		try {
			if ( existsSync( out ) ) {
				rmdirSync( out );
			}
			mkdirSync( folder, { recursive: true } );
		} catch ( error ) {
			throw new Failure(
				'invalid_input',
				`The model cannot go in ${ out } (${ messageOf(
					error
				) }). Name a new folder inside one that you can write to.`
			);
		}
		const release = await hold( folder, 2 * STALE );
		try {
			return new Work( out, folder, inputs, release );
		} catch ( error ) {
			await release();
			throw error;
		}
	}

	private constructor(
		out: string,
		folder: string,
		inputs: string,
		release: () => Promise< void >
	) {
		this.#out = out;
		this.folder = folder;
		this.model = join( folder, 'model' );
		this.release = release;
		const names = readdirSync( folder ).filter(
			( name ) => name !== LOCK && name !== `${ STATE_FILE }.partial`
		);
		const saved = names.length ? this.#read() : undefined;
		if ( saved?.inputs === inputs ) {
			this.found = 'same';
			this.state = saved;
			return;
		}
		this.found = saved ? 'other' : 'nothing';
		for ( const name of names.filter( ( one ) => one !== STATE_FILE ) ) {
			rmSync( join( folder, name ), { recursive: true, force: true } );
		}
		this.state = {
			format: 1,
			inputs,
			spent: 0,
			stages: [],
			finished: [],
			device: 'CPU',
			processes: 1,
		};
		this.save( {} );
	}

	/** A folder that is not a run's is never emptied. */
	#read(): RunState {
		const state = readState( this.folder );
		if ( ! state ) {
			throw new Failure(
				'conflict',
				`Training works in ${ this.folder }, which holds something else. Move it, or name another folder.`
			);
		}
		return state;
	}

	save( changes: Partial< RunState > ): void {
		this.state = { ...this.state, ...changes };
		writeWhole(
			join( this.folder, STATE_FILE ),
			JSON.stringify( this.state )
		);
	}

	/** Made if need be. The checkpoints' folders hold articles' text, so only their owner may read them. */
	subfolder( name: string ): string {
		const folder = join( this.folder, name );
		mkdirSync( folder, { recursive: true, mode: 0o700 } );
		return folder;
	}

	partFolder( part: string ): string {
		const folder = join( this.model, part );
		mkdirSync( folder, { recursive: true } );
		return folder;
	}

	/** The model appears whole, in one step. */
	async deliver(): Promise< void > {
		assertFree( this.#out );
		renameSync( this.model, this.#out );
		await this.release();
		clearWork( this.#out, this.state.inputs );
	}
}
