import { setImmediate } from 'node:timers/promises';
import { weightsOf } from '../../check/engine.ts';
import { readStory } from '../../check/story.ts';
import { Failure, messageOf } from '../../contract/failure.ts';
import {
	LEAST_POSTS,
	type DataSummary,
	type PostFilter,
} from '../../contract/house.ts';
import type { Language } from '../../contract/shared.ts';
import {
	checkNumbers,
	readQuantities,
	valueProcessModel,
	type ValueProcessModel,
} from '../../numbers/index.ts';
import { Drops } from './drops.ts';
import { gatherPosts, type HousePost, type ReadOptions } from './gather.ts';
import { houseCaseOf } from './house-case.ts';

const HELD_OUT = { share: 0.1, least: 8, most: 200 };

export interface Selection {
	summary: DataSummary;
	/** Both are oldest first. */
	training: HousePost[];
	heldOut: HousePost[];
}

function numberFault(
	{ headline, body, lang, asides }: HousePost,
	model: ValueProcessModel
): string | undefined {
	if ( readQuantities( headline, lang ).length === 0 ) {
		return undefined;
	}
	return checkNumbers(
		headline,
		readStory( body, lang, asides ).article,
		model
	).find( ( { status } ) => status !== 'supported' )?.explanation;
}

function mainLanguageOf( posts: HousePost[] ): Language {
	return posts.filter( ( { lang } ) => lang === 'zh' ).length >
		posts.length / 2
		? 'zh'
		: 'en';
}

function tooLittle( kept: number, read: number ): string {
	return `Training needs at least ${ LEAST_POSTS } usable posts, and ${ kept } of the ${ read } given ${
		kept === 1 ? 'is' : 'are'
	} usable. Add ${
		LEAST_POSTS - kept
	} or more, or choose more types, sections or dates. A house style takes several hundred to learn.`;
}

/** Chooses what to train on and what to hold out. Too little data is told in the summary, and is not thrown. */
export async function selectPosts(
	file: string,
	filter: PostFilter = {},
	options: ReadOptions = {}
): Promise< Selection > {
	const drops = new Drops();
	const { read, posts } = await gatherPosts(
		file,
		filter,
		options,
		drops
	).catch( ( error: unknown ) => {
		throw error instanceof Failure || options.signal?.aborted
			? error
			: new Failure( 'invalid_input', messageOf( error ) );
	} );
	const language = filter.language ?? mainLanguageOf( posts );
	const model = weightsOf( 'value-process', valueProcessModel );
	const kept: HousePost[] = [];
	for ( const post of posts ) {
		// A preview must not hold up editors' checks.
		await setImmediate( undefined, { signal: options.signal } );
		const { place, headline, lang } = post;
		const detail = lang === language ? numberFault( post, model ) : lang;
		if ( detail === undefined ) {
			kept.push( post );
		} else {
			drops.add( lang === language ? 'numbers' : 'language', {
				place,
				headline,
				detail,
			} );
		}
	}
	const { share, least, most } = HELD_OUT;
	const held = Math.min(
		most,
		Math.max( least, Math.round( share * kept.length ) )
	);
	const [ training, heldOut ] = [
		kept.slice( 0, -held ),
		kept.slice( -held ),
	];
	return {
		training,
		heldOut,
		summary: {
			read,
			kept: kept.length,
			training: training.length,
			heldOut: heldOut.length,
			trainedUntil: training.at( -1 )?.moment || undefined,
			language,
			...( language === 'en' && {
				case: houseCaseOf( kept.map( ( { headline } ) => headline ) ),
			} ),
			dropped: drops.list(),
			needed: LEAST_POSTS,
			...( kept.length < LEAST_POSTS && {
				problem: tooLittle( kept.length, read ),
			} ),
		},
	};
}
