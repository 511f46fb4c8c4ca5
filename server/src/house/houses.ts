import { LRUCache } from 'lru-cache';
import { engineOn, type Engine } from '../check/engine.ts';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { Failure, messageOf } from '../contract/failure.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Settings } from '../settings.ts';
import { diskFull, isDiskFull } from './disk.ts';
import { houseEngine, type OpenHouse } from './engine.ts';
import { readHouse } from './folder.ts';
import { Site, type SiteState } from './sites.ts';

/** Each holds a ranker of a few megabytes. The runtime bounds their workers. */
const MOST_OPEN = 50;

const SAMPLE = '市议会周二投票决定，明年关闭十四座图书馆，以弥补预算缺口。';

/** A model can be deleted and imported again under its id, so the time of the change counts too. */
function versionOf( { live, changes }: SiteState ): string {
	return `${ live } ${ changes[ 0 ]?.at }`;
}

/** Finds each site's live model. A request keeps the engine that it began with. */
export class Houses {
	readonly settings: Settings;
	/** For the sites that have no live model. */
	readonly fallback: Engine;
	readonly fallbackFolder?: string;
	#runtime: Runtime;
	#defaults: Engine;
	#open = new LRUCache< string, OpenHouse & { version: string } >( {
		max: MOST_OPEN,
		dispose: ( house ) => house.retire(),
	} );

	/** `model` is a house folder for the sites that have no live model of their own. */
	constructor( runtime: Runtime, settings: Settings, model?: string ) {
		this.settings = settings;
		this.#runtime = runtime;
		this.#defaults = engineOn( runtime, settings.endpoint );
		this.fallbackFolder = model;
		this.fallback =
			model === undefined
				? this.#defaults
				: houseEngine( this.#defaults, runtime, readHouse( model ) )
						.engine;
	}

	site( name?: string ): Site {
		return new Site( this.settings.dataFolder, name );
	}

	/** Reads the registry each time, since another process may have promoted a model. Throws if that is damaged. */
	engineFor( name?: string ): Engine {
		const site = this.site( name );
		const state = site.state();
		if ( state.live === DEFAULT_MODEL ) {
			this.#open.delete( site.name );
			return this.fallback;
		}
		if ( this.#open.get( site.name )?.version !== versionOf( state ) ) {
			const house = readHouse( site.find( state.live ) );
			this.adopt(
				site,
				houseEngine( this.#defaults, this.#runtime, house ),
				state
			);
		}
		return this.#open.get( site.name )!.engine;
	}

	/** Loads a model beside the live one, and has it answer. */
	async tryOut( site: Site, id: string ): Promise< OpenHouse > {
		const house = readHouse( site.find( id ) );
		let opened: OpenHouse | undefined;
		try {
			opened = houseEngine( this.#defaults, this.#runtime, house );
			await opened.warm();
			if ( house.parts.includes( 'generator-zh' ) ) {
				await opened.engine.models.compose( {
					sentences: [
						{ text: SAMPLE, start: 0, end: SAMPLE.length },
					],
					maxLength: SAMPLE.length,
				} );
			}
			return opened;
		} catch ( error ) {
			opened?.close();
			throw isDiskFull( error )
				? diskFull()
				: new Failure(
						error instanceof Failure ? error.code : 'model_failed',
						`${ id } could not be loaded, and the live model is unchanged. ${ messageOf(
							error
						) }`
				  );
		}
	}

	/** Puts a loaded model to use, once the registry says that it is live. */
	adopt(
		site: Site,
		house: OpenHouse | undefined,
		state = site.state()
	): void {
		if ( house ) {
			this.#open.set( site.name, {
				...house,
				version: versionOf( state ),
			} );
		} else {
			this.#open.delete( site.name );
		}
	}
}
