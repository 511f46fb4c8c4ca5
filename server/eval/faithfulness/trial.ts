import { check } from '../../src/check/check.ts';
import type { Engine } from '../../src/check/engine.ts';
import type { Check } from '../../src/contract/check.ts';
import { scoreOf } from '../../src/headlines/ranker.ts';
import type { Labelled } from '../intervals.ts';
import type { Published } from '../samples.ts';
import { bagsOf, readShortcuts } from '../shortcuts.ts';
import { STOCK_THRESHOLD, stockScore } from '../stock.ts';

export interface Row extends Published {
	honest: boolean;
}

export interface Trial< T extends Row = Row > {
	row: T;
	stock: number;
	ours: Check;
}

/** One line of the table. */
export interface Figures {
	Stock?: string;
	Ours: string;
	Target?: string;
}
export type Table = Record< string, Figures >;

export async function trialsOf< T extends Row >(
	rows: T[],
	engine: Engine
): Promise< Trial< T >[] > {
	const trials = [];
	for ( const row of rows ) {
		const { headline, body } = row;
		trials.push( {
			row,
			stock: await stockScore( row, engine.models ),
			ours: await check( { headline, body }, engine ),
		} );
	}
	return trials;
}

export function ofVerdicts(
	trials: Trial[],
	measure: ( passes: Labelled< boolean >[] ) => string,
	passes = ( ours: Check ): boolean => ours.verdict === 'supported'
): Figures {
	return {
		Stock: measure(
			trials.map( ( { row, stock } ) => [
				stock >= STOCK_THRESHOLD,
				row.honest,
			] )
		),
		Ours: measure(
			trials.map( ( { row, ours } ) => [ passes( ours ), row.honest ] )
		),
	};
}

export function ofScores(
	trials: Trial[],
	measure: ( scores: Labelled< number >[] ) => string
): Figures {
	return {
		Stock: measure(
			trials.map( ( { row, stock } ) => [ stock, row.honest ] )
		),
		Ours: measure(
			trials.map( ( { row, ours } ) => [
				ours.faithfulness?.score ?? 0,
				row.honest,
			] )
		),
	};
}

/** What a bag of words says of each row. */
export function guessesOf(
	trials: Trial[],
	bag: 'headline' | 'pair'
): Labelled< boolean >[] {
	const model = readShortcuts()[ bag ];
	return trials.map( ( { row } ) => [
		scoreOf( bagsOf( row.headline, row.body )[ bag ], model ) > 0,
		row.honest,
	] );
}

/** The rows on which the bag of words is wrong. */
export function misleading( trials: Trial[] ): Trial[] {
	const guesses = guessesOf( trials, 'pair' );
	return trials.filter( ( { row }, i ) => guesses[ i ]![ 0 ] !== row.honest );
}
