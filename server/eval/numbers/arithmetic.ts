import { join } from 'node:path';
import type { NumberFinding } from '../../src/contract/numbers.ts';
import type { ValueProcessModel } from '../../src/numbers/index.ts';
import { readRows } from '../rows.ts';
import {
	LANGUAGES,
	findingOn,
	probesOf,
	rate,
	targetOf,
	type Probe,
} from './probes.ts';

const WITHOUT_ARITHMETIC = [ 'copied', 'rounded', 'converted', 'within' ];

function isDerived( finding?: NumberFinding ): boolean {
	return (
		finding?.status === 'supported' &&
		! WITHOUT_ARITHMETIC.includes( finding.message.code )
	);
}

function valueOf( figure: string ): number {
	return parseFloat( figure.replace( /^\D+|,/g, '' ) );
}

/** For each fix offered on a corrupted headline, whether it comes within 5% of the published figure. */
function restorations(
	corrupted: Probe[],
	published: Probe[],
	model: ValueProcessModel
): boolean[] {
	const stem = ( { id }: Probe ): string => id.replace( /-[a-z]+$/, '' );
	const originals = new Map(
		published.map( ( probe ) => [
			stem( probe ),
			valueOf( probe.expect[ 0 ]?.text ?? '' ),
		] )
	);
	return corrupted.flatMap( ( probe ) => {
		const fix = findingOn( targetOf( probe ), probe, model )?.fix;
		const original = originals.get( stem( probe ) ) ?? NaN;
		return fix
			? Math.abs( valueOf( fix ) - original ) <= original * 0.05
			: [];
	} );
}

export function printArithmetic(
	data: string,
	model: ValueProcessModel
): void {
	const table: Record< string, Record< string, string > > = {};
	for ( const lang of LANGUAGES ) {
		const [ invented, swapped ] = [
			probesOf( data, lang, 'invented' ),
			probesOf( data, lang, 'swapped' ),
		];
		const fixes = restorations(
			[ ...invented, ...swapped ],
			probesOf( data, lang, 'published' ),
			model
		);
		table[ lang ] = {
			'Invented, reached by arithmetic': rate(
				invented.map( ( probe ) =>
					isDerived( findingOn( targetOf( probe ), probe, model ) )
				)
			),
			'Wrong numbers': String( invented.length + swapped.length ),
			'Fixes that restore the published figure': rate( fixes ),
		};
	}
	console.log( '\nArithmetic and fixes' );
	console.table( table );

	const worked = readRows< {
		body: string;
		masked_headline: string;
		answer: string;
	} >( join( data, 'numbers', 'numeval-arithmetic.jsonl.gz' ) ).map(
		( { body, masked_headline: masked, answer } ) => {
			const start = masked.indexOf( '____' );
			const finding = findingOn(
				{ start, end: start + answer.length },
				{
					headline: masked.replace( '____', answer ),
					body,
					lang: 'en',
				},
				model
			);
			return finding !== undefined && finding.status !== 'supported';
		}
	);
	console.log(
		`NumEval's published headlines that need arithmetic, flagged: ${ rate(
			worked
		) }`
	);
}
