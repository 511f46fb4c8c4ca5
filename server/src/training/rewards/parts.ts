import { checkByModel, checkByRule } from '../../check/check.ts';
import type { Engine } from '../../check/engine.ts';
import { readStory } from '../../check/story.ts';
import {
	forwardReference,
	type ForwardReference,
	type Language,
} from '../../contract/shared.ts';
import { typeChancesOf } from '../../headlines/forward-references/predictor.ts';
import { proposeTypes } from '../../headlines/forward-references/proposer.ts';
import { sensationOf } from '../../headlines/sensation.ts';
import { languageOf } from '../../text/language.ts';
import { meanOf } from '../report/estimates.ts';

export interface Request {
	body: string;
	/** The story's plain headline, for the proposer. */
	plain: string;
	samples: { text: string; teaser: boolean }[];
}

/** Each from 0 to 1. honestbait.py weighs them. */
export type Parts = Record<
	'forwardReference' | 'faithfulness' | 'sensation' | 'numbers',
	number
>;

type Chances = Partial< Record< ForwardReference, number > >;

/** R_fr: the mean, over a headline's prefixes, of 1 - MSE between the wanted types and those found. */
export function forwardReferenceReward(
	headline: string,
	lang: Language,
	wanted: Chances,
	predict: ( prefix: string ) => Chances
): number {
	const steps = [ ...headline.matchAll( lang === 'zh' ? /\S/gu : /\S+/g ) ];
	return meanOf(
		steps.map( ( { 0: step, index } ) => {
			const found = predict( headline.slice( 0, index + step.length ) );
			const errors = forwardReference.options.map(
				( type ) =>
					( ( wanted[ type ] ?? 0 ) - ( found[ type ] ?? 0 ) ) ** 2
			);
			return 1 - meanOf( errors );
		} )
	);
}

/** Against chances that are all under a half, a headline with no forward reference would score best. */
function chosenFrom( chances: Required< Chances > ): Chances {
	const least = Math.min( 0.5, Math.max( ...Object.values( chances ) ) );
	return Object.fromEntries(
		forwardReference.options.map( ( type ) => [
			type,
			Number( chances[ type ] >= least ),
		] )
	);
}

export async function rewardsOf(
	{ body, plain, samples }: Request,
	engine: Engine
): Promise< Parts[] > {
	const lang = languageOf( body ) === 'zh' ? 'zh' : 'en';
	const story = readStory( body, lang );
	const proposed = chosenFrom( proposeTypes( plain, lang, engine.style ) );
	const rewards: Parts[] = [];
	for ( const { text, teaser } of samples ) {
		if ( text.trim() === '' ) {
			rewards.push( {
				forwardReference: 0,
				faithfulness: 0,
				sensation: 0,
				numbers: 0,
			} );
			continue;
		}
		const { faithfulness, payoff, numbers } = await checkByModel(
			checkByRule( text, story, engine ),
			story,
			engine,
			{}
		);
		rewards.push( {
			forwardReference: forwardReferenceReward(
				text,
				lang,
				teaser ? proposed : {},
				( prefix ) => typeChancesOf( prefix, lang, engine.style )
			),
			faithfulness: payoff === null ? 0 : faithfulness!.score,
			sensation: sensationOf( text, lang, engine.style ),
			numbers: Number(
				numbers.every( ( { status } ) => status === 'supported' )
			),
		} );
	}
	return rewards;
}
