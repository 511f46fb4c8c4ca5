import { join } from 'node:path';
import { messageOf } from '../contract/failure.ts';
import type { ModelName } from '../runtime/models.ts';
import { sha256Of } from '../runtime/store/download.ts';
import { sourceOf } from '../runtime/store/hub.ts';
import {
	isPrepared,
	locateModel,
	missingFiles,
	type CachedModel,
} from '../runtime/store/prepare.ts';
import { MODELS_FOLDER, type BaseFile } from '../runtime/store/recipe.ts';
import type { Settings } from '../settings.ts';
import { problem, type Finding } from './finding.ts';

const HUB_PATIENCE_MS = 20_000;
const FETCH = 'Run `honest-headlines fetch`.';

/** Why the hub does not give a file, if it does not. Only the file's first piece is read. */
async function hubFault(
	hub: string,
	{ recipe }: CachedModel,
	name: BaseFile
): Promise< string | undefined > {
	const source = sourceOf( hub, recipe.base, name );
	try {
		const { bytes } = await source.open(
			0,
			AbortSignal.timeout( HUB_PATIENCE_MS )
		);
		const pieces = bytes[ Symbol.asyncIterator ]();
		await pieces.next();
		await pieces.return?.();
		return undefined;
	} catch ( error ) {
		return `${ source.label }: ${ messageOf( error ) }`;
	}
}

/** What keeps a model from being loaded from the cache, if anything does. */
export async function downloadFault(
	subject: string,
	name: ModelName,
	{ cacheFolder, hub }: Settings
): Promise< Finding | undefined > {
	const model = locateModel( join( MODELS_FOLDER, name ), cacheFolder );
	const pins = model.recipe.base.files;
	const files = Object.keys( pins ) as BaseFile[];

	const missing = missingFiles( model );
	if ( missing[ 0 ] ) {
		const bytes = missing.reduce(
			( sum, file ) => sum + pins[ file ].bytes,
			0
		);
		const detail = `${ Math.ceil(
			bytes / 1e6
		) } MB of it is not downloaded`;
		const fault = await hubFault( hub, model, missing[ 0 ] );
		return fault
			? problem(
					subject,
					`${ detail }, and cannot be: ${ fault }.`,
					`Let this machine reach the hub, or name a mirror or a folder in HONEST_HEADLINES_HUB. ${ FETCH }`
			  )
			: problem( subject, `${ detail }. The hub answers.`, FETCH );
	}
	for ( const file of files ) {
		if (
			( await sha256Of( model.baseFiles[ file ] ) ) !==
			pins[ file ].sha256
		) {
			return problem(
				subject,
				`Its ${ file } is corrupt.`,
				`Delete ${ model.baseFiles[ file ] }. ${ FETCH }`
			);
		}
	}
	return isPrepared( model )
		? undefined
		: problem(
				subject,
				'It is downloaded, but not yet prepared for this version.',
				FETCH
		  );
}
