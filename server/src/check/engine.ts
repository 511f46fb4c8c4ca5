import { join } from 'node:path';
import type { z } from 'zod';
import { DEFAULT_MODEL } from '../contract/check.ts';
import { forwardReference, type Language } from '../contract/shared.ts';
import type { HeadlineCase } from '../contract/suggest.ts';
import { classifiers, type Classifier } from '../headlines/classifier.ts';
import { Endpoint } from '../headlines/endpoint/endpoint.ts';
import type { EndpointSettings } from '../headlines/endpoint/settings.ts';
import { rankers, type Ranker } from '../headlines/ranker.ts';
import type { StyleModels } from '../headlines/style-models.ts';
import { valueProcessModel, type ValueProcessModel } from '../numbers/index.ts';
import type { Models } from '../runtime/models.ts';
import { MODELS_FOLDER, readModelFile } from '../runtime/store/recipe.ts';

/** Everything that was learned: the large models, and the small ones that run in place. */
export interface Engine {
	/** A house model's id, or `default`. */
	name: string;
	/** The languages whose generator the house has trained. */
	houseLanguages: Language[];
	/** How the house capitalises English headlines. */
	case?: HeadlineCase;
	models: Models;
	endpoint?: Endpoint;
	valueProcess: ValueProcessModel;
	/** Which of an English article's figures belongs in its headline. */
	figures: Ranker;
	/** How an editor would take a draft of the default English generator. */
	rater: Classifier< 'usable' | 'likeness' >;
	appeal: Record< Language, Ranker >;
	style: StyleModels;
}

export function weightsOf< T >( name: string, schema: z.ZodType< T > ): T {
	return readModelFile( join( MODELS_FOLDER, name ), 'weights.json', schema );
}

/** Each is read on first use: a check needs none of them, and only training needs all. */
function styleModels(): StyleModels {
	const ofTypes = classifiers( forwardReference.options );
	const read: Partial< StyleModels > = {};
	return {
		get predictor() {
			return ( read.predictor ??= weightsOf(
				'forward-references',
				ofTypes
			) );
		},
		get proposer() {
			return ( read.proposer ??= weightsOf( 'proposer', ofTypes ) );
		},
		get sensationalism() {
			return ( read.sensationalism ??= weightsOf(
				'sensationalism',
				classifiers( [ 'sensational' ] )
			) );
		},
	};
}

export function engineOn(
	models: Models,
	endpoint?: EndpointSettings
): Engine {
	return {
		name: DEFAULT_MODEL,
		houseLanguages: [],
		models,
		endpoint: endpoint && new Endpoint( endpoint ),
		valueProcess: weightsOf( 'value-process', valueProcessModel ),
		figures: weightsOf( 'generator-en', rankers( 'figure' ) ).figure,
		rater: weightsOf(
			'rater-en',
			classifiers( [ 'usable', 'likeness' ], [ 'en' ] )
		).en,
		appeal: weightsOf( 'appeal', rankers( 'en', 'zh' ) ),
		style: styleModels(),
	};
}
