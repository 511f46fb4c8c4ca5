import type { Engine } from '../src/check/engine.ts';
import { language } from '../src/contract/shared.ts';
import { evaluateChinese, evaluateEnglish } from './suggestions/likeness.ts';
import { evaluateSupply } from './suggestions/supply.ts';

export async function evaluateSuggestions(
	data: string,
	engine: Engine
): Promise< void > {
	for ( const lang of language.options ) {
		console.log( lang );
		console.table( await evaluateSupply( data, lang, engine ) );
	}
	for ( const part of [ evaluateEnglish, evaluateChinese ] ) {
		console.table( await part( data, engine ) );
	}
}
