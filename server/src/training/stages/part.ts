import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HousePart, Stage } from '../../contract/house.ts';
import { EXTENSION, nodeOptions } from '../../runtime/node-options.ts';
import type { Allotment } from '../budget.ts';
import { writeWhole } from '../files.ts';
import { runPython, type PythonEvent } from '../python/run.ts';
import { timesLeft, type Run } from '../run.ts';

const REWARDS = fileURLToPath(
	new URL( `../rewards/main${ EXTENSION }`, import.meta.url )
);

const UNDONE: Partial< Record< Stage, string > > = {
	checker:
		'The checker measured worse after learning from the feedback, so the default one stays.',
	rewards:
		'The generator measured no better after the rewards, so it stays as the likelihood left it.',
};

interface Course {
	part: HousePart;
	stages: ( keyof Allotment )[];
	/** Writes examples.jsonl into the folder, and returns how many of the house's own it holds. */
	prepare: ( folder: string ) => Promise< number > | number;
}

interface Prepared {
	examples: number;
	times: Allotment;
}

/** A checkpoint belongs to its examples and its schedule, so a resumed run keeps both. */
async function prepared(
	run: Run,
	{ stages, prepare }: Course,
	folder: string
): Promise< Prepared > {
	const file = join( folder, 'prepared.json' );
	if ( ! existsSync( file ) ) {
		const examples = await prepare( folder );
		writeWhole(
			file,
			JSON.stringify( {
				examples,
				times: timesLeft( run, stages.includes( 'checker' ) ),
			} )
		);
	}
	return JSON.parse( readFileSync( file, 'utf8' ) ) as Prepared;
}

/** Takes one part of the model through its stages in Python. */
export async function trainPart( run: Run, course: Course ): Promise< void > {
	const { work, progress, settings, tell } = run;
	const { part } = course;
	if ( work.state.finished.includes( part ) ) {
		return;
	}
	const enterNext = ( stages: Stage[], times?: Allotment ): void => {
		const next = stages.find( ( stage ) => ! progress.hasEnded( stage ) );
		if ( next ) {
			progress.enter( next, times );
		}
	};
	enterNext( course.stages );
	const folder = work.subfolder( part );
	const { examples, times } = await prepared( run, course, folder );
	const stages = course.stages.filter(
		( stage, i ) => i === 0 || times[ stage ] > 0
	);
	enterNext( stages, times );

	const hear = ( event: PythonEvent ): void => {
		if ( event.event === 'device' ) {
			work.save( { device: event.device, processes: event.processes } );
		} else if ( event.event === 'step' ) {
			progress.step( event.step, event.share, event.loss );
			if ( event.saved ) {
				progress.checkpoint( event.step );
			}
		} else {
			const { stage, steps, kept } = event;
			progress.end( { stage, examples, steps, kept } );
			if ( ! kept ) {
				tell( {
					event: 'note',
					code: 'undone',
					message: UNDONE[ stage ]!,
				} );
			}
			enterNext( stages );
		}
	};
	const plan = join( folder, 'plan.json' );
	writeWhole(
		plan,
		JSON.stringify( {
			part,
			out: work.partFolder( part ),
			seconds: Object.fromEntries(
				stages.map( ( stage ) => [ stage, times[ stage ] ] )
			),
			started: Date.now() / 1000,
			mayUseGpu: settings.device !== 'cpu',
			rewardsCommand: [ process.execPath, ...nodeOptions(), REWARDS ],
		} )
	);
	await runPython(
		plan,
		{
			python: run.python,
			bases: join( work.folder, 'bases' ),
			cacheFolder: settings.cacheFolder,
		},
		hear
	);
	work.save( { finished: [ ...work.state.finished, part ] } );
}
