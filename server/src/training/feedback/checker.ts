import type { FeedbackRow } from '../../contract/house.ts';
import { indexPassages } from '../../faithfulness/evidence.ts';
import { inSentenceCase } from '../../headlines/case/sentence.ts';
import { isSupported, languageOf } from '../../text/language.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { sample } from '../examples/chance.ts';
import { exampleOf, unmarked, type Example } from '../examples/claims.ts';
import { writtenExamples } from '../examples/written.ts';

export const FEWEST_VERDICTS = 4;
const MOST_VERDICTS = 4_000;
const TRIALS = { every: 5, most: 24 };
const CLAIMS_REHEARSED = 4;

/** What people held of a headline and its article. An editor who published one held it to be fair. */
export interface Verdict {
	headline: string;
	body: string;
	supported: boolean;
}

/** The last word on each headline, and the desk's before an editor's. */
export function verdictsIn( rows: FeedbackRow[] ): Verdict[] {
	const given = [
		...rows.flatMap( ( row ) =>
			row.kind === 'suggestion' && row.body
				? {
						headline: row.final ?? row.headline,
						body: row.body,
						supported: true,
				  }
				: []
		),
		...rows.filter( ( row ) => row.kind === 'decision' ),
	];
	const last = new Map(
		given.map( ( { headline, body, supported } ) => [
			`${ headline }\n${ body }`,
			{ headline, body, supported },
		] )
	);
	return [ ...last.values() ]
		.slice( -MOST_VERDICTS )
		.filter( ( { body } ) => isSupported( languageOf( body ) ) );
}

/**
 * Each verdict is followed by an article that the default checker learned from. A desk mostly
 * overrules flags, and that alone would teach the checker to pass everything.
 */
export function checkerExamples( verdicts: Verdict[] ): Example[] {
	const written = {
		en: writtenExamples( 'en' ),
		zh: writtenExamples( 'zh' ),
	};
	return sample(
		verdicts,
		verdicts.length,
		( { headline } ) => headline
	).flatMap( ( { headline, body, supported }, i ) => {
		const lang = languageOf( body ) === 'zh' ? 'zh' : 'en';
		const heldOut =
			i % TRIALS.every === 0 && i < TRIALS.every * TRIALS.most;
		const asJudged =
			lang === 'en'
				? inSentenceCase(
						headline,
						indexPassages( sentencesOf( body ) )
				  )
				: headline;
		const own = exampleOf( 'house', body, [
			{ marked: unmarked( asJudged ), supported },
		] );
		const others = written[ lang ].filter(
			( one ) => one.heldOut === heldOut
		);
		const other = others[ i % others.length ]!;
		const claims = sample(
			other.claims,
			CLAIMS_REHEARSED,
			( { marked } ) => marked
		);
		return [
			{ ...own, heldOut },
			{ ...other, claims },
		].filter( ( { sentences } ) => sentences.length > 0 );
	} );
}
