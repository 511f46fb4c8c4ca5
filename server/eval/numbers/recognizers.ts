import { join } from 'node:path';
import { readQuantities, type Quantity } from '../../src/numbers/index.ts';
import { readRows } from '../rows.ts';
import { LANGUAGES, rate } from './probes.ts';

interface Spec {
	model: string;
	input: string;
	results: { Resolution?: { value?: string } }[];
}

/** The specs give a fraction as a number, and a percentage in percent. */
function valuesOf(
	{ value, unit, parts, top }: Quantity,
	model: string
): number[] {
	const inPercent =
		unit?.dimension === 'percent' ? value * unit.factor : value;
	return [
		value,
		model === 'NumberModel' && unit?.dimension === 'percent'
			? inPercent / 100
			: inPercent,
		...parts,
		...( top ? [ top ] : [] ),
	];
}

/** Every value of the spec is read, and nothing is read where the number spec expects nothing. */
function agrees( { model, results }: Spec, quantities: Quantity[] ): boolean {
	const wanted = results.flatMap(
		( { Resolution } ) =>
			Resolution?.value
				?.match( /-?\d+(?:\.\d+)?(?:E[+-]?\d+)?/g )
				?.map( Number ) ?? [ NaN ]
	);
	const read = quantities.flatMap( ( quantity ) =>
		valuesOf( quantity, model )
	);
	return wanted.length
		? wanted.every( ( value ) =>
				read.some(
					( ours ) =>
						Math.abs( ours - value ) <= Math.abs( value ) * 1e-6
				)
		  )
		: quantities.every( ( { standing } ) => standing !== 'firm' );
}

export function printRecognizers( data: string ): void {
	const table: Record< string, Record< string, string > > = {};
	for ( const lang of LANGUAGES ) {
		// An empty result in the other models' specs says only that the number is of another sort.
		const specs = readRows< Spec >(
			join( data, 'numbers', `recognizers-${ lang }.jsonl.gz` )
		).filter(
			( { model, results } ) => results.length || model === 'NumberModel'
		);
		for ( const name of [
			...new Set( specs.map( ( { model } ) => model ) ),
			'All',
		] ) {
			const outcomes = specs
				.filter( ( { model } ) => name === 'All' || model === name )
				.map( ( spec ) =>
					agrees( spec, readQuantities( spec.input, lang ) )
				);
			table[ name ] = { ...table[ name ], [ lang ]: rate( outcomes ) };
		}
	}
	console.log(
		"\nAgreement with the values in the specs of Microsoft's Recognizers-Text"
	);
	console.table( table );
}
