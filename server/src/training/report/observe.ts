import { checkByModel, checkByRule } from '../../check/check.ts';
import type { Engine } from '../../check/engine.ts';
import { readStory, type Story } from '../../check/story.ts';
import type { Check } from '../../contract/check.ts';
import { writeChinese } from '../../headlines/chinese/writer.ts';
import { writeEnglish } from '../../headlines/english/writer.ts';
import { defaultStyles } from '../../headlines/style.ts';
import { suggest } from '../../headlines/suggest.ts';
import type { Models } from '../../runtime/models.ts';
import type { HousePost } from '../data/gather.ts';

// One of each style. Five would take half as long again, and seldom change the first.
const SUGGESTIONS = 3;

export interface Contender {
	engine: Engine;
	hasOwnChecker: boolean;
}

/** What one model made of one post. */
export interface Showing {
	suggestions: { headline: string; teaser: boolean }[];
	/** The best of each style, before any check. */
	drafts: {
		/** By the default checker. */
		supported: boolean;
		/** By the model's own. */
		passed: boolean;
		numbers: boolean;
	}[];
}

export interface Observation {
	published: { headline: string; teaser: boolean };
	live: Showing;
	house: Showing;
}

/** Drafts are wanted twice, by `suggest` and for themselves, and so are their readings. */
function once< Input, Output >(
	run: ( input: Input ) => Output
): ( input: Input ) => Output {
	const answers = new Map< string, Output >();
	return ( input ) => {
		const key = JSON.stringify( input );
		answers.set( key, answers.get( key ) ?? run( input ) );
		return answers.get( key )!;
	};
}

function remembering(
	engine: Engine,
	read: Models[ 'read' ] = once( engine.models.read )
): Engine {
	const { models } = engine;
	return {
		...engine,
		models: {
			...models,
			read,
			generate: once( models.generate ),
			proofread: once( models.proofread ),
			compose: once( models.compose ),
		},
	};
}

async function bestDrafts( story: Story, engine: Engine ): Promise< string[] > {
	const sources = ( story.lang === 'zh' ? writeChinese : writeEnglish )( {
		story,
		engine,
		maxLength: 100,
	} );
	const drafts = new Set< string >();
	for ( const style of defaultStyles( story.body, story.lang ) ) {
		for await ( const batch of sources[ style ] ) {
			batch
				.toSorted( ( a, b ) => b.merit - a.merit )
				.slice( 0, 1 )
				.forEach( ( { headline } ) => drafts.add( headline ) );
			break;
		}
	}
	return [ ...drafts ];
}

function isSupported( { faithfulness, payoff }: Check ): boolean {
	return !! faithfulness?.supported && payoff !== null;
}

async function showingOf(
	post: HousePost,
	story: Story,
	engine: Engine,
	judge: Engine
): Promise< Showing > {
	const { suggestions } = await suggest(
		{ body: post.body, asides: post.asides, count: SUGGESTIONS },
		engine
	);
	const drafts: Showing[ 'drafts' ] = [];
	for ( const draft of await bestDrafts( story, engine ) ) {
		const findings = checkByRule( draft, story, judge );
		drafts.push( {
			supported: isSupported(
				await checkByModel( findings, story, judge, {} )
			),
			passed: isSupported(
				await checkByModel( findings, story, engine, {} )
			),
			numbers: findings.numbers.every(
				( { status } ) => status === 'supported'
			),
		} );
	}
	return {
		suggestions: suggestions.map( ( { headline, style } ) => ( {
			headline,
			teaser: style === 'teaser',
		} ) ),
		drafts,
	};
}

/** Both models are judged by the default checker, so that a house's checker cannot flatter its generator. */
export async function observe(
	post: HousePost,
	live: Contender,
	house: Contender,
	defaults: Engine
): Promise< Observation > {
	const story = readStory( post.body, post.lang, post.asides );
	const judge = remembering( defaults );
	const show = ( { engine, hasOwnChecker }: Contender ): Promise< Showing > =>
		showingOf(
			post,
			story,
			remembering(
				engine,
				hasOwnChecker ? undefined : judge.models.read
			),
			judge
		);
	const { forwardReferences = [] } = checkByRule(
		post.headline,
		story,
		defaults
	);
	return {
		published: {
			headline: post.headline,
			teaser: forwardReferences.length > 0,
		},
		live: await show( live ),
		house: await show( house ),
	};
}
