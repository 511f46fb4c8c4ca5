import type { ForwardReference, Language } from '../contract/shared.ts';
import type { Classifier } from './classifier.ts';

/** The models that read a headline alone. They are linear, so that training can ask them about every prefix of every sample. */
export interface StyleModels {
	predictor: Record< Language, Classifier< ForwardReference > >;
	proposer: Record< Language, Classifier< ForwardReference > >;
	sensationalism: Record< Language, Classifier< 'sensational' > >;
}
