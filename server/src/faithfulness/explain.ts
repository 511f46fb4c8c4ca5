import type { Reason } from '../contract/faithfulness.ts';
import type { Span } from '../contract/shared.ts';
import { FAULTS, type Fault, type Reading } from '../runtime/models.ts';
import { CUES } from './cues.ts';
import { bestOf, type Passage, type Passages } from './evidence.ts';
import type { ReasonCode } from './messages.ts';
import { absentNames } from './names/absent.ts';
import { reasonOf } from './reason.ts';

// The model guesses the kind of fault. It is named only when the article's own words show it, or the model is sure.
const SHOWN_BY: Partial< Record< Fault, [ ReasonCode, RegExp ] > > = {
	'may-as-will': [ 'lost_hedge', CUES.hedge ],
	'allegation-as-fact': [ 'allegation_as_fact', CUES.allegation ],
	'rumour-as-fact': [ 'rumour_as_fact', CUES.rumour ],
	'correlation-as-cause': [ 'cause_for_link', CUES.link ],
	overgeneralised: [ 'widened_scope', CUES.part ],
};
const WHEN_SURE: Partial< Record< Fault, ReasonCode > > = {
	negated: 'reversed',
	'wrong-actor': 'wrong_actor',
	'false-premise': 'false_premise',
};
const PLAUSIBLE = 0.12;
const SURE = 0.6;

const segmenter = new Intl.Segmenter( 'zh', { granularity: 'word' } );

/** The whole words around the token that the model doubts most. */
function doubtedWords(
	headline: string,
	{ tokens }: Reading
): Span | undefined {
	const words = tokens.filter( ( { start, end } ) =>
		/[\p{L}\p{N}]/u.test( headline.slice( start, end ) )
	);
	const peak = bestOf( words, ( { doubt } ) => doubt );
	if ( ! peak ) {
		return undefined;
	}
	const isDoubted = ( i: number ): boolean =>
		( words[ i ]?.doubt ?? 0 ) > 0.6 * peak.doubt;
	let first = words.indexOf( peak );
	let last = first;
	while ( isDoubted( first - 1 ) ) {
		first--;
	}
	while ( isDoubted( last + 1 ) ) {
		last++;
	}
	const segments = segmenter.segment( headline );
	const closing = segments.containing( words[ last ]!.end - 1 )!;
	return {
		start: segments.containing( words[ first ]!.start )!.index,
		end: closing.index + closing.segment.length,
	};
}

function faultIn(
	headline: string,
	words: Span,
	{ faults }: Reading,
	evidence: Passage[]
): Reason {
	const text = headline.slice( words.start, words.end );
	const likely = FAULTS.filter(
		( fault ) => faults[ fault ] > PLAUSIBLE
	).sort( ( a, b ) => faults[ b ] - faults[ a ] );
	for ( const fault of likely ) {
		const [ code, cue ] = SHOWN_BY[ fault ] ?? [];
		for ( const passage of cue && ! cue.test( text ) ? evidence : [] ) {
			const found = cue!.exec( passage.text )?.[ 0 ];
			if ( found ) {
				return reasonOf(
					headline,
					words,
					[ code!, found ],
					[ passage ]
				);
			}
		}
	}
	const sure = likely.find( ( fault ) => faults[ fault ] > SURE );
	const code = ( sure && WHEN_SURE[ sure ] ) ?? 'unsupported_words';
	return reasonOf( headline, words, [ code, text ], evidence.slice( 0, 1 ) );
}

/** Why the model does not support a headline, in words that an editor can act on. */
export function explain(
	headline: string,
	reading: Reading,
	evidence: Passage[],
	passages: Passages
): Reason[] {
	const names = absentNames( headline, passages );
	const words = doubtedWords( headline, reading );
	return words
		? [ ...names, faultIn( headline, words, reading, evidence ) ]
		: names;
}
