import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Failure, messageOf } from '../../contract/failure.ts';
import type { Job } from '../../contract/training.ts';
import type { Settings } from '../../settings.ts';
import { codeOf } from '../disk.ts';
import type { Site } from '../sites.ts';
import { PATIENCE_SECONDS, commandFor } from './background.ts';
import { hasEnded, jobIdsOf, readJob } from './records.ts';
import { Run } from './run.ts';
import { Slot } from './slot.ts';

/** By then, the job of a server that has hung has ended itself. */
const STALE_MS = ( PATIENCE_SECONDS + 10 ) * 1_000;
const LOOK_MS = 2_000;
const CANCEL_WAIT_MS = 10_000;

/** Runs the job in the slot, if no other server that shares the data folder does. */
export class Runner {
	readonly slot: Slot;
	#settings: Settings;
	#trainer: string[];
	#closing = new AbortController();
	#timer: NodeJS.Timeout;
	#looking?: Promise< void >;
	/** Kept when its end could not be written, so that it can still say what happened. */
	#run?: Run;
	#complaint = '';

	constructor(
		settings: Settings,
		trainer = [
			...commandFor( new URL( '../../cli/main', import.meta.url ) ),
			'train',
		]
	) {
		this.slot = new Slot( settings.dataFolder );
		this.#settings = settings;
		this.#trainer = trainer;
		this.#timer = setInterval( () => this.look(), LOOK_MS ).unref();
		this.look();
	}

	look(): void {
		this.#looking ??= this.#take()
			.catch( ( error ) => {
				if ( this.#complaint !== messageOf( error ) ) {
					this.#complaint = messageOf( error );
					console.error(
						`The training job is held up: ${ this.#complaint }`
					);
				}
			} )
			.finally( () => ( this.#looking = undefined ) );
	}

	/** The latest, without an id. */
	jobOf( site: Site, id?: string ): Job | undefined {
		const { ticket } = this.slot;
		if (
			ticket?.site === site.name &&
			( id ?? ticket.job.id ) === ticket.job.id
		) {
			return this.#run?.job.id === ticket.job.id
				? this.#run.job
				: readJob( site, ticket.job.id )?.job ?? ticket.job;
		}
		return readJob( site, id ?? jobIdsOf( site )[ 0 ] ?? '' )?.job;
	}

	find( site: Site, id: string ): Job {
		const job = this.jobOf( site, id );
		if ( ! job ) {
			throw new Failure(
				'not_found',
				`The site has no job ${ JSON.stringify( id ) }.`
			);
		}
		return job;
	}

	/** Waits a little for the job to end. One that has ended stays as it is. */
	async cancel( site: Site, id: string ): Promise< Job > {
		if ( ! hasEnded( this.find( site, id ) ) ) {
			const run = this.#run?.job.id === id ? this.#run : undefined;
			run?.cancel();
			try {
				this.slot.askToCancel( id );
			} catch ( error ) {
				if ( ! run && codeOf( error ) !== 'ENOENT' ) {
					throw error;
				}
			}
			this.look();
		}
		const deadline = Date.now() + CANCEL_WAIT_MS;
		while ( ! hasEnded( this.find( site, id ) ) && Date.now() < deadline ) {
			await sleep( 100 );
		}
		return this.find( site, id );
	}

	/** Stops the job, for this server's next start or another server to resume. */
	async close(): Promise< void > {
		clearInterval( this.#timer );
		this.#closing.abort();
		await this.#looking;
	}

	async #take(): Promise< void > {
		if ( this.#closing.signal.aborted || ! this.slot.ticket ) {
			return;
		}
		const stopping = new AbortController();
		const release = await lockfile
			.lock( this.slot.folder, {
				realpath: false,
				stale: STALE_MS,
				update: LOOK_MS,
				onCompromised: () => stopping.abort(),
			} )
			.catch( ( error ) => {
				if ( codeOf( error ) !== 'ELOCKED' ) {
					throw error;
				}
			} );
		if ( ! release ) {
			return;
		}
		try {
			await this.#proceed(
				AbortSignal.any( [ stopping.signal, this.#closing.signal ] )
			);
			if ( ! stopping.signal.aborted ) {
				this.#run?.pause();
			}
			this.#run = undefined;
		} finally {
			await release().catch( () => {} );
		}
	}

	async #proceed( stopping: AbortSignal ): Promise< void > {
		const { ticket } = this.slot;
		if ( this.#run?.job.id !== ticket?.job.id ) {
			this.#run = ticket && new Run( ticket, this.slot, this.#settings );
		}
		await this.#run?.proceed( this.#trainer, stopping );
	}
}
