import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { engineOn } from '../check/engine.ts';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { CARD_FILE, type HouseCard } from '../contract/house.ts';
import { readHouse } from '../house/folder.ts';
import { Runtime } from '../runtime/runtime.ts';
import type { OnProgress } from '../runtime/stored-model.ts';
import type { Settings } from '../settings.ts';
import { sweep, writeCard } from './card.ts';
import { selectPosts } from './data/select.ts';
import { namingFullDisk, needRoom } from './disk.ts';
import { lessonsFrom } from './examples/house.ts';
import { gatherOpinions } from './feedback/gather.ts';
import { Progress } from './progress.ts';
import { layOutBases } from './python/bases.ts';
import { setUpPython } from './python/environment.ts';
import { inputsOf, type Tell, type TrainingRequest } from './request.ts';
import type { Run } from './run.ts';
import { trainChecker } from './stages/checker.ts';
import { trainGenerator } from './stages/generator.ts';
import { trainRanker } from './stages/ranker.ts';
import { makeReport } from './stages/report.ts';
import { Work, assertFree, clearWork, outFolderOf } from './work.ts';

// Checkpoints, and the encoder's readings of a small archive.
const WORK_GIGABYTES = 0.7;
// The report takes turns among the default models, the live ones and the new ones.
const WORKERS = 3;

const FOUND = {
	same: { code: 'resumed', message: 'Going on from the last checkpoint.' },
	other: {
		code: 'restarted',
		message:
			'The checkpoint is of a run with other files or settings, so this one starts afresh.',
	},
};

export interface Surroundings {
	settings: Settings;
	tell: Tell;
	/** Called once the size has been told. It throws to refuse. */
	beforeInstall?: () => Promise< void >;
	onDownload?: OnProgress;
}

/** Every file is read before anything is installed or written. */
export async function readData(
	request: TrainingRequest,
	tell: Tell
): Promise< Pick< Run, 'opinions' | 'selection' > > {
	const opinions = await gatherOpinions( request, tell );
	const selection = await selectPosts(
		request.posts,
		request.filter,
		request
	);
	tell( { event: 'data', data: selection.summary } );
	if ( selection.summary.problem ) {
		throw new Failure( 'too_little_data', selection.summary.problem );
	}
	// Given no time, it makes just enough to know that there are some, or throws.
	await lessonsFrom( selection.training, selection.summary.language, 0 );
	return { opinions, selection };
}

/** None of this counts against the budget. Returns the Python to use. */
async function setUp(
	runtime: Runtime,
	work: Work,
	minutes: number,
	{ settings, tell, beforeInstall }: Surroundings
): Promise< string > {
	if ( work.found === 'same' ) {
		tell( { event: 'note', ...FOUND.same } );
	} else {
		if ( work.found === 'other' ) {
			tell( { event: 'note', ...FOUND.other } );
		}
		needRoom( work.folder, WORK_GIGABYTES, 'Training' );
		tell( {
			event: 'progress',
			stage: 'setup',
			share: 0,
			secondsLeft: 60 * minutes,
		} );
	}
	const python = await setUpPython(
		settings.cacheFolder,
		'training',
		async ( gigabytes ) => {
			tell( {
				event: 'note',
				code: 'python_setup',
				message: `Training first sets up its own Python environment, of about ${ gigabytes } GB, in ${ settings.cacheFolder }, and needs more than half as much again while it does. That happens once, and is not counted in the time budget.`,
			} );
			await beforeInstall?.();
		}
	);
	const [ fault ] = await runtime.fetch();
	if ( fault ) {
		throw new Failure( 'model_failed', fault );
	}
	await layOutBases( join( work.folder, 'bases' ), settings.cacheFolder );
	return python;
}

async function proceed( run: Run ): Promise< HouseCard > {
	const { progress, work, selection } = run;
	progress.end( {
		stage: 'data',
		examples: selection.summary.kept,
		steps: 0,
		kept: true,
	} );
	await trainRanker( run );
	await trainChecker( run );
	await trainGenerator( run );
	const made = readHouse( work.model );
	sweep( made );
	const card = await writeCard( run, made, await makeReport( run, made ) );
	await work.deliver();
	return card;
}

async function trainOrResume(
	request: TrainingRequest,
	surroundings: Surroundings
): Promise< HouseCard > {
	const { settings, tell, onDownload } = surroundings;
	const live =
		request.against === undefined
			? undefined
			: readHouse( request.against );
	const inputs = await inputsOf( request, live?.name ?? DEFAULT_MODEL );
	const out = outFolderOf( request.out );
	const earlier = existsSync( join( out, CARD_FILE ) )
		? readHouse( out ).card
		: undefined;
	if ( earlier?.inputs === inputs ) {
		clearWork( out, inputs );
		tell( {
			event: 'note',
			code: 'resumed',
			message: 'This run has already ended.',
		} );
		return earlier;
	}
	assertFree( out );

	const began = performance.now();
	const { opinions, selection } = await readData( request, tell );
	const reading = ( performance.now() - began ) / 1000;

	const work = await Work.open( out, inputs );
	const runtime = new Runtime(
		{ ...settings, workers: WORKERS },
		{ whileDownloading: 'wait', onProgress: onDownload }
	);
	let progress: Progress | undefined;
	try {
		const python = await setUp(
			runtime,
			work,
			request.minutes,
			surroundings
		);
		progress = new Progress( request.minutes, reading, work, tell );
		const defaults = engineOn( runtime );
		return await proceed( {
			request,
			selection,
			opinions,
			live,
			settings,
			runtime,
			defaults,
			python,
			work,
			progress,
			tell,
		} );
	} finally {
		progress?.close();
		runtime.close();
		await work.release();
	}
}

/** Makes a house model in `request.out`, which holds a whole one or nothing. The same request goes on from its checkpoint. */
export function train(
	request: TrainingRequest,
	surroundings: Surroundings
): Promise< HouseCard > {
	return trainOrResume( request, surroundings ).catch( ( error: unknown ) => {
		throw namingFullDisk( error );
	} );
}
