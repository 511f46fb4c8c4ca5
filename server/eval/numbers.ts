import type { ValueProcessModel } from '../src/numbers/index.ts';
import { printArithmetic } from './numbers/arithmetic.ts';
import { printRecognizers } from './numbers/recognizers.ts';
import { printSources } from './numbers/sources.ts';
import { printSpeed } from './numbers/speed.ts';
import { printTargets, type Entails } from './numbers/targets.ts';
import { printValueProcess } from './numbers/value-process.ts';

/** Prints every figure of docs/numbers.md. `data` is the folder of evaluation sets. */
export async function evaluateNumbers( {
	data,
	model,
	entails,
}: {
	data: string;
	model: ValueProcessModel;
	entails?: Entails;
} ): Promise< void > {
	await printTargets( data, model, entails );
	printArithmetic( data, model );
	printValueProcess( data, model );
	printRecognizers( data );
	await printSources( data, model );
	printSpeed( data, model );
}
