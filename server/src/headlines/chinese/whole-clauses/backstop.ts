/** Whole clauses need no parsing, so they can stand in where the outline fails. The network picks those that can stand alone. */
import type { Sentence } from '../../../text/sentences.ts';
import type { Candidate } from '../../writer.ts';
import type { Desk, Generator } from '../drafting.ts';
import { rolesOf } from '../roles.ts';
import { anchorOf } from '../statements.ts';
import { rankedExtractsOf } from './extracts.ts';

const OPENING = 3;
const LEAST_ANCHOR = 0.3;
const LEAST_MERIT = -1.2;
/** Puts their merits on the scale of the generator's, and behind its like. */
const HANDICAP = 0.85;
/** Makes a spare of a clause that may be beside the point, or may lack a subject. */
const DOUBT = 0.7;
const LEANS = /^(?:[也还便亦又其]|后续|若|当天|[该这此].*)$/;

export function wholeClausesOf(
	sentences: Sentence[],
	desk: Desk,
	{ segment, extracts }: Generator
): Candidate[] {
	const opening = desk.source.sentences
		.slice( 0, OPENING )
		.map( ( { text } ) => text )
		.join( '' );
	const body = sentences.map( ( { text } ) => text ).join( '\n' );
	return rankedExtractsOf( body, extracts ).flatMap(
		( { headline, merit } ) => {
			if ( merit < LEAST_MERIT ) {
				return [];
			}
			const words = segment( headline );
			const pieces = words.map( ( { key } ) => ( {
				key,
				place: -1,
				chance: 0,
			} ) );
			// Further down, a clause must name the story's subject, and a speaker may be recalling the past.
			const isOnTopic =
				opening.includes( headline.slice( -6 ) ) ||
				( ! headline.includes( '：' ) &&
					anchorOf( { pieces }, desk ) > LEAST_ANCHOR );
			const stands = /^[tfu]*[Nnm].*[vs]./.test( rolesOf( words ) );
			const doubts = Number( ! isOnTopic ) + Number( ! stands );
			return doubts > 1 || words.some( ( { key } ) => LEANS.test( key ) )
				? []
				: { headline, merit: merit - HANDICAP - DOUBT * doubts };
		}
	);
}
