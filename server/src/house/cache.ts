import { join, resolve, sep } from 'node:path';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { ADAPTED_NAMES } from '../runtime/models.ts';
import { locateModel } from '../runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../runtime/store/recipe.ts';
import { noteUse, tidyCache } from '../runtime/store/users.ts';
import type { Settings } from '../settings.ts';
import { weightsIn } from './engine.ts';
import type { House } from './folder.ts';
import type { Site } from './sites.ts';

type Cache = Pick< Settings, 'cacheFolder' >;

function liesIn( folder: string, file: string ): boolean {
	return file.startsWith( resolve( folder ) + sep );
}

/** For a folder that has moved since its weights were merged. */
export function keepWeights(
	{ folder, parts }: Pick< House, 'folder' | 'parts' >,
	{ cacheFolder }: Cache
): void {
	const weights = weightsIn( folder, parts );
	for ( const name of ADAPTED_NAMES.filter( ( one ) => weights[ one ] ) ) {
		noteUse(
			locateModel(
				join( MODELS_FOLDER, name ),
				cacheFolder,
				weights[ name ]
			)
		);
	}
}

/** Keeps only those that one click can make live: the live model's, the previous one's and the newest's. */
export function trimWeights(
	site: Site,
	{ cacheFolder }: Cache
): Promise< void > {
	const { live, previous } = site.state();
	const wanted = [ live, previous, site.cards()[ 0 ]?.id ].flatMap( ( id ) =>
		id && id !== DEFAULT_MODEL ? [ site.folderOf( id ) ] : []
	);
	return tidyCache(
		cacheFolder,
		( source ) =>
			liesIn( site.folder, source ) &&
			! wanted.some( ( folder ) => liesIn( folder, source ) )
	);
}
