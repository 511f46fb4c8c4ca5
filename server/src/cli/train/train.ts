import { createInterface } from 'node:readline/promises';
import { Failure, describeFailure } from '../../contract/failure.ts';
import type { PostFilter } from '../../contract/house.ts';
import { readSettings } from '../../settings.ts';
import type { Tell, TrainingRequest } from '../../training/request.ts';
import { readData, train } from '../../training/train.ts';
import { EXIT } from '../batch.ts';
import { downloadProgress } from '../progress.ts';
import { inWords } from './in-words.ts';

interface Flags
	extends Omit< TrainingRequest, 'posts' | 'filter' >,
		Pick< PostFilter, 'from' | 'to' | 'language' > {
	type?: string[];
	section?: string[];
	dryRun?: boolean;
	json?: boolean;
	yes?: boolean;
}

async function askToInstall(): Promise< void > {
	const terminal = createInterface( {
		input: process.stdin,
		output: process.stderr,
	} );
	const answer = await terminal
		.question( 'Go on? [Y/n] ' )
		.finally( () => terminal.close() );
	if ( ! /^(?:y|yes|)$/i.test( answer.trim() ) ) {
		throw new Failure(
			'conflict',
			'Nothing was installed. HONEST_HEADLINES_PYTHON can name a Python that has the packages already.'
		);
	}
}

export async function trainCommand(
	posts: string,
	flags: Flags
): Promise< number > {
	const {
		type: types,
		section: sections,
		from,
		to,
		language,
		dryRun,
		json,
		yes,
		...rest
	} = flags;
	const request = {
		...rest,
		posts,
		filter: { types, sections, from, to, language },
	};
	const tell: Tell = json
		? ( event ) => console.log( JSON.stringify( event ) )
		: inWords( flags.out );
	// A script cannot answer, and has asked for training.
	const asks = ! yes && ! json && process.stdin.isTTY && process.stderr.isTTY;
	try {
		if ( dryRun ) {
			await readData( request, tell );
		} else {
			const surroundings = {
				settings: readSettings(),
				tell,
				onDownload: downloadProgress(),
			};
			const card = await train( request, {
				...surroundings,
				beforeInstall: asks ? askToInstall : undefined,
			} );
			tell( { event: 'done', card } );
		}
		return EXIT.clean;
	} catch ( error ) {
		tell( { event: 'failed', ...describeFailure( error ) } );
		return EXIT.failed;
	}
}
