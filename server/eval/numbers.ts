import { readFileSync } from 'node:fs';
import { valueProcessModel } from '../src/numbers/index.ts';
import { printArithmetic } from './numbers/arithmetic.ts';
import { printRecognizers } from './numbers/recognizers.ts';
import { printSpeed } from './numbers/speed.ts';
import { printTargets, type Entails } from './numbers/targets.ts';
import { printValueProcess } from './numbers/value-process.ts';

const WEIGHTS = new URL(
	'../../models/value-process/weights.json',
	import.meta.url
);

/** Prints every figure of docs/numbers.md. `data` is the folder of evaluation sets. */
export async function evaluateNumbers( {
	data,
	entails,
}: {
	data: string;
	entails?: Entails;
} ): Promise< void > {
	const model = valueProcessModel.parse(
		JSON.parse( readFileSync( WEIGHTS, 'utf8' ) )
	);
	await printTargets( data, model, entails );
	printArithmetic( data, model );
	printValueProcess( data, model );
	printRecognizers( data );
	printSpeed( data, model );
}
