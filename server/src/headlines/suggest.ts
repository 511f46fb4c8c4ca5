import { setImmediate } from 'node:timers/promises';
import type { Engine } from '../check/engine.ts';
import { readStory } from '../check/story.ts';
import { Failure } from '../contract/failure.ts';
import type { Language } from '../contract/shared.ts';
import {
	type SuggestInput,
	type Suggestion,
	type Suggestions,
} from '../contract/suggest.ts';
import {
	isSupported,
	languageOf,
	unsupportedReason,
} from '../text/language.ts';
import { following, inCase } from './case/follow.ts';
import { LONGEST, writeChinese } from './chinese/writer.ts';
import { endpointWriter } from './endpoint/writer.ts';
import { writeEnglish } from './english/writer.ts';
import {
	NO_TEASERS,
	endpointFailed,
	summaryOf,
	type Explained,
} from './remarks.ts';
import { Shortlist } from './shortlist.ts';
import { defaultStyles, familiesOf, typesIn } from './style.ts';
import {
	ENOUGH,
	type Brief,
	type Candidate,
	type Source,
	type Writer,
} from './writer.ts';

const WRITERS: Record< Language, { write: Writer; longest: number } > = {
	en: { write: writeEnglish, longest: 100 },
	zh: { write: writeChinese, longest: LONGEST },
};

const MOST_SPARES = 12;

interface SuggestOptions {
	signal?: AbortSignal;
	/** Called with each suggestion as soon as it has passed its check. */
	onPass?: ( suggestion: Suggestion ) => void;
}

async function* oneByOne( source: Source ): AsyncGenerator< Candidate > {
	for await ( const batch of source ) {
		yield* batch.toSorted( ( a, b ) => b.merit - a.merit );
	}
}

/** Offers only headlines that pass the check: fewer than were asked for, before a bad one. */
export async function suggest(
	input: SuggestInput,
	engine: Engine,
	{ signal, onPass }: SuggestOptions = {}
): Promise< Suggestions > {
	const { body, count, exclude = [] } = input;
	const lang = languageOf( body );
	if ( ! isSupported( lang ) ) {
		throw new Failure( 'unsupported_language', unsupportedReason( lang ) );
	}
	const { write, longest } = WRITERS[ lang ];
	const story = readStory( body, lang, input.asides );
	const wantedCase = input.case ?? engine.case;
	const styles = input.styles ?? defaultStyles( body, lang );
	const brief: Brief = {
		story,
		// The writers and the judge read sentence case best, and the site's case comes back at the end.
		headline:
			inCase(
				input.headline?.trim() ?? '',
				wantedCase && 'sentence',
				story
			) || undefined,
		maxLength: Math.min( input.maxLength ?? longest, longest ),
		types: typesIn( input.styles ?? [] ),
		isThorough:
			exclude.length > 0 || familiesOf( input.styles ?? [] ).length === 1,
		wanted: { count, styles: familiesOf( styles ), exclude },
		strictness: input.strictness,
		engine,
		signal,
	};
	const shortlist = new Shortlist( brief, styles, exclude );
	const explained: Explained[] =
		input.styles || styles.includes( 'teaser' ) ? [] : [ NO_TEASERS ];
	const writer = engine.endpoint
		? endpointWriter( engine.endpoint, write, {
				count,
				seen: exclude,
				onFault: ( fault ) => explained.push( endpointFailed( fault ) ),
		  } )
		: write;
	const sources = writer( brief );
	const queues = familiesOf( styles ).map( ( family ) =>
		oneByOne( sources[ family ] )
	);
	if ( brief.headline ) {
		// When only a number or a name is wrong, the best rework is the headline itself, repaired.
		queues.unshift(
			oneByOne( [
				[ { headline: brief.headline, merit: 0, isOriginal: true } ],
			] )
		);
	}

	const offer = async ( candidate: Candidate ): Promise< boolean > => {
		// A run of candidates that fail by rule must not hold up other editors' checks.
		await setImmediate( undefined, { signal } );
		const suggestion = await shortlist.consider( candidate );
		if ( suggestion ) {
			onPass?.( following( wantedCase, suggestion, story ) );
		}
		return !! suggestion;
	};

	// The styles take turns. One gives way after a pass, or after a few tries that cost a model run.
	const budget = 10 + 4 * count + 2 * exclude.length;
	while (
		queues.length &&
		shortlist.size < count &&
		shortlist.spent < budget
	) {
		const queue = queues.shift()!;
		const turnEnds = shortlist.spent + 3;
		for (
			let next = await queue.next();
			! next.done;
			next = await queue.next()
		) {
			if (
				( await offer( next.value ) ) ||
				shortlist.spent >= turnEnds
			) {
				queues.push( queue );
				break;
			}
		}
	}
	const enough = Math.min( count, ENOUGH );
	const limit = shortlist.spent + MOST_SPARES;
	for ( const spare of shortlist.releaseSpares() ) {
		if ( shortlist.size < enough && shortlist.spent < limit ) {
			await offer( spare );
		}
	}
	if ( shortlist.size < count ) {
		explained.unshift( shortlist.whyNoMore() );
	}
	return {
		suggestions: shortlist
			.bestFirst()
			.map( ( each ) => following( wantedCase, each, story ) ),
		...summaryOf( explained ),
	};
}
