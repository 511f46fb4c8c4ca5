import type { Stage, TrainingEvent } from '../../contract/house.ts';
import { meanOf } from '../../training/report/estimates.ts';
import type { Tell } from '../../training/request.ts';
import { dataInWords, reportInWords } from './tables.ts';

const STAGES: Record< Stage, string > = {
	setup: 'Setting up',
	data: 'Reading the posts',
	ranker: 'Training the ranker',
	checker: 'Training the checker',
	likelihood: 'Learning the house style',
	rewards: 'Training on the rewards',
	report: 'Comparing with the live model',
};
const LINE_MS = 30_000;
const RESUMING = 'The same command goes on from the last checkpoint.';

type ProgressEvent = Extract< TrainingEvent, { event: 'progress' } >;

/** A line at each stage, and then two a minute. */
function progressLines(): ( event: ProgressEvent ) => void {
	let shown = { stage: '', at: 0 };
	let losses: number[] = [];
	return ( { stage, share, secondsLeft, loss } ) => {
		losses = [
			...( stage === shown.stage ? losses : [] ),
			...( loss === undefined ? [] : [ loss ] ),
		];
		if ( stage === shown.stage && Date.now() - shown.at < LINE_MS ) {
			return;
		}
		const left =
			secondsLeft < 60
				? 'under a minute'
				: `${ Math.round( secondsLeft / 60 ) } min`;
		const curve = losses.length
			? `, loss ${ meanOf( losses ).toFixed( 2 ) }`
			: '';
		console.error(
			`${ String( Math.floor( 100 * share ) ).padStart( 3 ) }% ${
				STAGES[ stage ]
			}, ${ left } left${ curve }`
		);
		shown = { stage, at: Date.now() };
		losses = [];
	};
}

/** The data and the report go to standard output, and the rest to standard error. */
export function inWords( out: string ): Tell {
	const showProgress = progressLines();
	let hasCheckpoint = false;
	return ( event ) => {
		if ( event.event === 'data' ) {
			console.log( dataInWords( event.data ) );
		} else if ( event.event === 'note' ) {
			console.error( event.message );
		} else if ( event.event === 'progress' ) {
			showProgress( event );
		} else if ( event.event === 'checkpoint' ) {
			hasCheckpoint = true;
		} else if ( event.event === 'done' ) {
			console.log(
				`\n${ reportInWords( event.card.report ) }\n\n${
					event.card.id
				} is in ${ out }. Give that folder as --model to serve, suggest or check.`
			);
		} else if ( event.event === 'failed' ) {
			console.error( `Error: ${ event.error.message }` );
			if ( hasCheckpoint ) {
				console.error( RESUMING );
			}
		}
	};
}
