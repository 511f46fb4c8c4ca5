import {
	stage as stages,
	type HouseCard,
	type Stage,
} from '../contract/house.ts';
import { meanOf } from './report/estimates.ts';
import type { Tell } from './request.ts';
import type { Work } from './work.ts';

const BEAT_MS = 5_000;
const LEAST_GAP = 1;

type Ending = Omit< HouseCard[ 'stages' ][ number ], 'seconds' >;

const now = (): number => performance.now() / 1000;

/** A run's clock, which tells how far the run is and records it at each checkpoint. */
export class Progress {
	readonly budget: number;
	#work: Work;
	#tell: Tell;
	#origin: number;
	#beat: NodeJS.Timeout;
	#stage: Stage = 'data';
	#planned: Partial< Record< Stage, number > > = {};
	/** The pace is taken from here, so that loading does not count. */
	#firstStep?: { share: number; at: number };
	#stageEnds?: number;
	#share = 0;
	#losses: number[] = [];
	#told = -Infinity;

	/** Work that a crash threw away is not charged to the budget. `before` is what reading the data took. */
	constructor( minutes: number, before: number, work: Work, tell: Tell ) {
		this.budget = 60 * minutes;
		this.#work = work;
		this.#tell = tell;
		this.#origin = now() - Math.max( before, work.state.spent );
		this.#beat = setInterval( () => this.#announce(), BEAT_MS ).unref();
	}

	get spent(): number {
		return now() - this.#origin;
	}

	get #stageSeconds(): number {
		const earlier = this.#work.state.stages.reduce(
			( sum, { seconds } ) => sum + seconds,
			0
		);
		return Math.max( 0, this.spent - earlier );
	}

	/** By the stage's pace, once it has one: it may run out of examples early, or need longer than it was given. */
	get #secondsLeft(): number {
		const later = stages.options
			.slice( stages.options.indexOf( this.#stage ) + 1 )
			.reduce(
				( sum, stage ) => sum + ( this.#planned[ stage ] ?? 0 ),
				0
			);
		return this.#stageEnds === undefined
			? Math.max(
					this.budget - this.spent,
					later + ( this.#planned[ this.#stage ] ?? 0 ) / 2
			  )
			: later + Math.max( 0, this.#stageEnds - now() );
	}

	enter( stage: Stage, planned = this.#planned ): void {
		this.#stage = stage;
		this.#planned = planned;
		this.#firstStep = this.#stageEnds = undefined;
		this.#losses = [];
		this.#announce();
	}

	/** `share` is of the stage. A fast machine's losses are averaged, so that about one a second is told. */
	step( step: number, share: number, loss?: number ): void {
		const first = ( this.#firstStep ??= { share, at: now() } );
		if ( share > first.share ) {
			this.#stageEnds =
				now() +
				( ( now() - first.at ) * ( 1 - share ) ) /
					( share - first.share );
		}
		this.#losses.push( ...( loss === undefined ? [] : [ loss ] ) );
		if ( share >= 1 || now() - this.#told >= LEAST_GAP ) {
			this.#announce( {
				step,
				...( this.#losses.length > 0 && {
					loss: meanOf( this.#losses ),
				} ),
			} );
			this.#losses = [];
			this.#told = now();
		}
	}

	checkpoint( step: number ): void {
		this.#work.save( { spent: this.spent } );
		this.#tell( { event: 'checkpoint', stage: this.#stage, step } );
	}

	hasEnded( stage: Stage ): boolean {
		return this.#work.state.stages.some( ( one ) => one.stage === stage );
	}

	/** A resumed run passes the end of a stage again, and the first record stands. */
	end( ending: Ending ): void {
		if ( ! this.hasEnded( ending.stage ) ) {
			const seconds = Math.round( 10 * this.#stageSeconds ) / 10;
			this.#work.save( {
				spent: this.spent,
				stages: [ ...this.#work.state.stages, { ...ending, seconds } ],
			} );
		}
	}

	close(): void {
		clearInterval( this.#beat );
	}

	#announce( details: { step?: number; loss?: number } = {} ): void {
		const [ spent, left ] = [ this.spent, this.#secondsLeft ];
		this.#share = Math.max(
			this.#share,
			Math.min( 0.99, spent / ( spent + left ) )
		);
		this.#tell( {
			event: 'progress',
			stage: this.#stage,
			share: Math.round( 1000 * this.#share ) / 1000,
			secondsLeft: Math.round( left ),
			...details,
		} );
	}
}
