import {
	uncheckedCode,
	type Check,
	type CheckInput,
} from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { judge, type Hearing } from '../faithfulness/judge.ts';
import { appealOf } from '../headlines/appeal.ts';
import { forwardReferencesOf } from '../headlines/forward-references/index.ts';
import { checkBody, checkNumbers } from '../numbers/index.ts';
import {
	isForeign,
	isSupported,
	languageOf,
	unsupportedReason,
} from '../text/language.ts';
import type { Engine } from './engine.ts';
import { readStory, type Story } from './story.ts';
import { withVerdict, type Findings } from './verdict.ts';

type Options = Pick< Hearing, 'strictness' | 'signal' >;

function numbersOf( headline: string, story: Story, engine: Engine ): Findings {
	return {
		headline,
		lang: story.lang,
		model: engine.name,
		numbers: checkNumbers( headline, story.article, engine.valueProcess ),
	};
}

/** The stages that need no large model, and so take no time. */
export function checkByRule(
	headline: string,
	story: Story,
	engine: Engine
): Findings {
	return {
		...numbersOf( headline, story, engine ),
		forwardReferences: forwardReferencesOf( headline, story.lang ),
		appeal: appealOf( headline, engine.appeal[ story.lang ] ),
	};
}

/** Adds the faithfulness stage to what the rules found. Rejects when the model cannot run. */
export async function checkByModel(
	findings: Findings,
	story: Story,
	engine: Engine,
	options: Options
): Promise< Check > {
	const judgement = await judge( findings.headline, {
		passages: story.passages(),
		lang: story.lang,
		models: engine.models,
		...options,
	} );
	return withVerdict( { ...findings, ...judgement } );
}

async function checkFully(
	headline: string,
	story: Story,
	engine: Engine,
	options: Options
): Promise< Check > {
	const findings = checkByRule( headline, story, engine );
	try {
		return await checkByModel( findings, story, engine, options );
	} catch ( error ) {
		if ( ! ( error instanceof Failure ) ) {
			throw error;
		}
		return withVerdict( {
			...findings,
			reason: error.message,
			reasonCode: uncheckedCode.parse( error.code ),
		} );
	}
}

export async function check(
	input: CheckInput,
	engine: Engine,
	signal?: AbortSignal
): Promise< Check > {
	const { headline, body, excerpt, asides, strictness } = input;
	const lang = languageOf( `${ headline }\n${ body }` );
	if ( ! isSupported( lang ) || isForeign( headline, lang ) ) {
		return withVerdict( {
			headline,
			lang,
			model: engine.name,
			reason: isSupported( lang )
				? 'The headline is not in the article’s language.'
				: unsupportedReason( lang ),
			reasonCode: 'unsupported_language',
			numbers: [],
		} );
	}
	const story = readStory( body, lang, asides );
	return {
		...( input.only === 'numbers'
			? withVerdict( numbersOf( headline, story, engine ) )
			: await checkFully( headline, story, engine, {
					strictness,
					signal,
			  } ) ),
		...( excerpt !== undefined && {
			excerptNumbers: checkNumbers(
				excerpt,
				story.article,
				engine.valueProcess
			),
		} ),
		...( asides && {
			bodyNumbers: checkBody( story.article, engine.valueProcess ),
		} ),
	};
}
