import type { Engine } from '../src/check/engine.ts';
import { language } from '../src/contract/shared.ts';
import { evaluatePredictor } from './style/predictor.ts';
import { evaluateProposer } from './style/proposer.ts';
import { evaluateSensation } from './style/sensation.ts';

export function evaluateStyle( data: string, engine: Engine ): void {
	for ( const lang of language.options ) {
		const labeller = { data, lang, style: engine.style };
		evaluatePredictor( labeller );
		evaluateProposer( labeller );
		evaluateSensation( labeller, engine );
	}
}
