import { stage, type TrainingEvent } from '../../contract/house.ts';
import type { Job } from '../../contract/training.ts';

type Losses = Job[ 'losses' ];
type Point = NonNullable< Job[ 'checkpoint' ] >;

const MOST_LOSSES = 400;
const MOST_NOTES = 50;

/** Averages the closest neighbours of one stage, so that the curve stays evenly dense. */
function thinned( losses: Losses ): Losses {
	const gaps = losses.map( ( point, i ) => {
		const [ before, after ] = [ losses[ i - 1 ], losses[ i + 1 ] ];
		return before?.stage === point.stage && after?.stage === point.stage
			? after.step - before.step
			: Infinity;
	} );
	const at = gaps.indexOf( Math.min( ...gaps ) );
	const [ first, second ] = [ losses[ at ]!, losses[ at + 1 ]! ];
	return losses.toSpliced( at, 2, {
		...second,
		loss: ( first.loss + second.loss ) / 2,
	} );
}

function precedes( a: Point, b: Point ): boolean {
	return a.stage === b.stage
		? a.step < b.step
		: stage.options.indexOf( a.stage ) < stage.options.indexOf( b.stage );
}

/** After a crash, the steps since the checkpoint come again, and replace the lost ones. */
function withLoss( losses: Losses, point: Losses[ number ] ): Losses {
	const all = [
		...losses.filter( ( one ) => precedes( one, point ) ),
		point,
	];
	return all.length > MOST_LOSSES ? thinned( all ) : all;
}

export function withEvent( job: Job, event: TrainingEvent ): Job {
	switch ( event.event ) {
		case 'data':
			return { ...job, data: event.data };
		case 'note': {
			const { code, message } = event;
			const others = job.notes.filter(
				( note ) => note.message !== message
			);
			return {
				...job,
				notes: [ ...others, { code, message } ].slice( -MOST_NOTES ),
				// As after an upgrade: the old checkpoint is gone, and must not hide the new ones.
				checkpoint: code === 'restarted' ? undefined : job.checkpoint,
			};
		}
		case 'checkpoint':
			return job.checkpoint && ! precedes( job.checkpoint, event )
				? job
				: {
						...job,
						checkpoint: { stage: event.stage, step: event.step },
				  };
		case 'progress': {
			const { share, secondsLeft, step, loss } = event;
			return {
				...job,
				stage: event.stage,
				share,
				secondsLeft,
				losses:
					step === undefined || loss === undefined
						? job.losses
						: withLoss( job.losses, {
								stage: event.stage,
								step,
								loss,
						  } ),
			};
		}
		default:
			return job;
	}
}
