import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describeFailure, type FailureBody } from '../../contract/failure.ts';
import {
	CARD_FILE,
	trainingEvent,
	type TrainingEvent,
} from '../../contract/house.ts';
import type { Job } from '../../contract/training.ts';
import { tidyCache } from '../../runtime/store/users.ts';
import type { Settings } from '../../settings.ts';
import { diskFull, isDiskFull, namesIn, remove } from '../disk.ts';
import { addModel, readModelFiles } from '../library.ts';
import { Site } from '../sites.ts';
import { runInBackground } from './background.ts';
import { withEvent } from './progress.ts';
import { hasEnded, pruneJobs, readJob, saveJob } from './records.ts';
import type { Slot, Ticket } from './slot.ts';

const MOST_TRIES = 3;

type Fault = FailureBody[ 'error' ];
type Outcome = Pick< Job, 'state' > & Partial< Job >;

function argumentsOf(
	{ job, filter, install, inputs }: Ticket,
	work: string
): string[] {
	const { posts, ...files } = inputs;
	const { types = [], sections = [], ...limits } = filter;
	const flags = [
		[ 'minutes', job.minutes ],
		[ 'out', join( work, 'model' ) ],
		...Object.entries( files ).map( ( [ flag, name ] ) => [
			flag,
			name && join( work, name ),
		] ),
		...types.map( ( type ) => [ 'type', type ] ),
		...sections.map( ( section ) => [ 'section', section ] ),
		...Object.entries( limits ),
	];
	return [
		join( work, posts ),
		// Joined by "=", a value that starts with a dash is still a value.
		...flags.flatMap( ( [ flag, value ] ) =>
			value === undefined ? [] : `--${ flag }=${ value }`
		),
		'--json',
		...( install ? [ '--yes' ] : [] ),
	];
}

function eventOf( line: string ): TrainingEvent | undefined {
	try {
		return trainingEvent.parse( JSON.parse( line ) );
	} catch {
		return undefined;
	}
}

function failed( error: Fault ): Outcome {
	return { state: 'failed', error: plainly( error ) };
}

function plainly( fault: Fault ): Fault {
	return isDiskFull( fault.message )
		? describeFailure( diskFull() ).error
		: fault;
}

/** Takes the job in the slot as far as it will go. Only the server that holds the runner's lock makes one. */
export class Run {
	job: Job;
	#tries: number;
	#saved?: Job;
	#site: Site;
	#work: string;
	#ticket: Ticket;
	#slot: Slot;
	#settings: Settings;
	#cancelling = new AbortController();

	constructor( ticket: Ticket, slot: Slot, settings: Settings ) {
		this.#ticket = ticket;
		this.#slot = slot;
		this.#settings = settings;
		this.#site = new Site( settings.dataFolder, ticket.site );
		this.#work = slot.workOf( ticket.job.id );
		const record = readJob( this.#site, ticket.job.id );
		this.job = record?.job ?? ticket.job;
		this.#tries = record?.tries ?? 0;
	}

	cancel(): void {
		this.#cancelling.abort();
	}

	/** `stopping` leaves the job to be resumed. This rejects if the end cannot be recorded, and may then be called again. */
	async proceed( trainer: string[], stopping: AbortSignal ): Promise< void > {
		if ( ! hasEnded( this.job ) ) {
			const outcome = await this.#train( trainer, stopping );
			if ( ! outcome ) {
				return;
			}
			const ended = {
				...this.job,
				...outcome,
				secondsLeft: 0,
				ended: new Date().toISOString(),
			};
			// On a full disk, only this makes room for the record.
			await remove( this.#work );
			await tidyCache( this.#settings.cacheFolder );
			this.job = ended;
		}
		saveJob( this.#site, { job: this.job, tries: 0 } );
		this.#slot.empty();
		pruneJobs( this.#site );
	}

	/** For a server that stops in good order, which does not count against the job. */
	pause(): void {
		if ( ! hasEnded( this.job ) ) {
			this.#tries = 0;
			this.job = { ...this.job, state: 'interrupted' };
			this.#save();
		}
	}

	/** Progress that cannot be saved is no reason to stop. */
	#save(): void {
		try {
			if ( this.#saved !== this.job ) {
				saveJob( this.#site, { job: this.job, tries: this.#tries } );
				this.#saved = this.job;
			}
		} catch {}
	}

	#heedCancel(): boolean {
		if ( this.#slot.isCancelled( this.job.id ) ) {
			this.cancel();
		}
		return this.#cancelling.signal.aborted;
	}

	async #train(
		trainer: string[],
		stopping: AbortSignal
	): Promise< Outcome | undefined > {
		let fault: Fault = {
			code: 'model_failed',
			message: 'The server stopped each time.',
		};
		while ( ! stopping.aborted ) {
			if (
				this.job.model ||
				existsSync( join( this.#work, 'model', CARD_FILE ) )
			) {
				return this.#collect();
			}
			if ( this.#heedCancel() ) {
				return { state: 'cancelled' };
			}
			// Bad data or a full disk would only be met again.
			if (
				! [ 'model_failed', 'internal_error' ].includes( fault.code ) ||
				isDiskFull( fault.message )
			) {
				return failed( fault );
			}
			if (
				! existsSync( join( this.#work, this.#ticket.inputs.posts ) )
			) {
				return failed( {
					code: 'model_failed',
					message: 'The job’s files are gone. Start it again.',
				} );
			}
			if ( this.#tries >= MOST_TRIES ) {
				return failed( {
					code: fault.code,
					message: `Training stopped ${ MOST_TRIES } times without getting further. The live model is unchanged. ${ fault.message }`,
				} );
			}
			fault = await this.#attempt( trainer, stopping );
		}
		return undefined;
	}

	/** Returns what went wrong, supposing that it made no model. */
	async #attempt(
		trainer: string[],
		stopping: AbortSignal
	): Promise< Fault > {
		const { resumes, state, checkpoint } = this.job;
		const isAgain =
			this.#tries > 0 || state === 'interrupted' || !! checkpoint;
		this.job = {
			...this.job,
			state: 'running',
			resumes: resumes + Number( isAgain ),
		};
		this.#tries++;
		this.#save();
		const beat = setInterval( () => {
			this.#save();
			this.#heedCancel();
		}, 1_000 );
		let fault: Fault | undefined;
		const end = await runInBackground(
			[ ...trainer, ...argumentsOf( this.#ticket, this.#work ) ],
			( line ) => {
				const event = eventOf( line );
				if ( event?.event === 'failed' ) {
					fault = event.error;
				} else if ( event ) {
					this.#hear( event );
				}
			},
			AbortSignal.any( [ stopping, this.#cancelling.signal ] )
		).finally( () => clearInterval( beat ) );
		return (
			fault ?? {
				code: 'model_failed',
				message: `The last time, ${ end }.`,
			}
		);
	}

	#hear( event: TrainingEvent ): void {
		const { checkpoint } = this.job;
		this.job = withEvent( this.job, event );
		if ( checkpoint !== this.job.checkpoint ) {
			this.#tries = 0;
			this.#save();
		}
	}

	async #collect(): Promise< Outcome > {
		try {
			if ( ! this.job.model ) {
				// The uploads have served, and the model's copy may need their room.
				for ( const name of namesIn( this.#work ) ) {
					if ( name !== 'model' ) {
						await remove( join( this.#work, name ) );
					}
				}
				const files = readModelFiles( join( this.#work, 'model' ) );
				const { id } = await addModel(
					files,
					this.#site,
					this.#settings
				);
				this.job = { ...this.job, model: id };
				this.#save();
			}
			return { state: 'done', share: 1 };
		} catch ( error ) {
			const { code, message } = plainly( describeFailure( error ).error );
			return failed( { code, message: message + this.#rescue() } );
		}
	}

	/** A model that could not be added may have taken hours, and a rename needs no room. Returns what to tell. */
	#rescue(): string {
		const kept = join(
			this.#settings.dataFolder,
			`model-${ this.job.id }`
		);
		try {
			renameSync( join( this.#work, 'model' ), kept );
		} catch {
			return '';
		}
		return ` The trained model is kept in ${ kept }, for \`house import\`.`;
	}
}
