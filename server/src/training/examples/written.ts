/** Examples from the model-written, model-labelled articles in server/train/data. */
import { fileURLToPath } from 'node:url';
import type { ForwardReference, Language } from '../../contract/shared.ts';
import type { Fault } from '../../runtime/models.ts';
import { readLines } from '../files.ts';
import { chanceOf } from './chance.ts';
import { isHeldOut, type Claim, type Example } from './claims.ts';

interface Headline {
	kind: 'plain' | 'teaser' | 'no-payoff' | Fault;
	text: string;
	types?: ForwardReference[];
	payoff?: number;
	/** Marks a draft by the English generator. */
	by?: 'generator';
}

export interface Written {
	sentences: string[];
	headlines: Headline[];
}

export function readWritten( lang: Language ): Written[] {
	return readLines(
		fileURLToPath(
			new URL(
				`../../../train/data/written-${ lang }.jsonl`,
				import.meta.url
			)
		)
	);
}

function claimOf(
	{ kind, text, types = [], payoff }: Headline,
	shift: number
): Claim {
	const claim = { marked: text, supported: true, forwardReferences: types };
	switch ( kind ) {
		case 'plain':
			return claim;
		case 'teaser':
			return { ...claim, payoff: payoff! + shift };
		case 'no-payoff':
			return { ...claim, payoff: 'none' };
		default:
			return { ...claim, supported: false, fault: kind };
	}
}

export function writtenExamples( lang: Language ): Example[] {
	return readWritten( lang ).map( ( { sentences, headlines }, i, all ) => {
		const body = sentences.join( ' ' );
		// An excerpt of a long article holds sentences on other things, so some of these do too.
		const stranger = all[ i - 8 ]?.sentences ?? [];
		const other =
			chanceOf( body ) < 0.25 && ! isHeldOut( stranger.join( ' ' ) )
				? stranger.slice( -5 )
				: [];
		return {
			set: `written-${ lang }`,
			heldOut: isHeldOut( body ),
			sentences: [ ...other, ...sentences ],
			claims: headlines.map( ( headline ) =>
				claimOf( headline, other.length )
			),
		};
	} );
}
