/** Figures with their 95% confidence intervals, as text for a table. */

import {
	Z,
	meanOf,
	varianceOfMean,
	wilson,
} from '../src/training/report/estimates.ts';

export { meanOf };

/** A score or a verdict, and whether the row is labelled as honest. */
export type Labelled< T > = [ value: T, honest: boolean ];

function byLabel< T >(
	rows: Labelled< T >[]
): [ honest: T[], dishonest: T[] ] {
	const of = ( label: boolean ): T[] =>
		rows
			.filter( ( row ) => row[ 1 ] === label )
			.map( ( [ value ] ) => value );
	return [ of( true ), of( false ) ];
}

function withMargin( value: number, variance: number ): string {
	const margin = Z * Math.sqrt( variance );
	const [ low, high ] = [ value - margin, value + margin ].map( ( end ) =>
		Math.min( 1, Math.max( 0, end ) ).toFixed( 2 )
	);
	return `${ value.toFixed( 3 ) } (${ low }–${ high })`;
}

export function mean( values: number[] ): string {
	const margin = Z * Math.sqrt( varianceOfMean( values ) );
	return `${ meanOf( values ).toFixed( 1 ) } ± ${ margin.toFixed( 1 ) }`;
}

export function share( outcomes: boolean[] ): string {
	const { value, low, high } = wilson( outcomes );
	return `${ value.toFixed( 1 ) }% (${ Math.round( low ) }–${ Math.round(
		high
	) }) of ${ outcomes.length }`;
}

/** The mean of the honest rows that pass and the dishonest ones that do not. */
export function balancedAccuracy( passes: Labelled< boolean >[] ): string {
	const [ honest, dishonest ] = byLabel( passes );
	return withMargin(
		( meanOf( honest ) + 1 - meanOf( dishonest ) ) / 2,
		( varianceOfMean( honest ) + varianceOfMean( dishonest ) ) / 4
	);
}

/** The interval is DeLong's. */
export function auc( scores: Labelled< number >[] ): string {
	const [ honest, dishonest ] = byLabel( scores );
	const win = ( a: number, b: number ): number =>
		( Math.sign( a - b ) + 1 ) / 2;
	const wins = honest.map( ( a ) =>
		meanOf( dishonest.map( ( b ) => win( a, b ) ) )
	);
	const losses = dishonest.map( ( b ) =>
		meanOf( honest.map( ( a ) => win( a, b ) ) )
	);
	return withMargin(
		meanOf( wins ),
		varianceOfMean( wins ) + varianceOfMean( losses )
	);
}

/** The mean gap between a score and the share of honest rows that get it, in five bands, with both labels weighed equally. */
export function calibrationError( scores: Labelled< number >[] ): string {
	const [ honest, dishonest ] = byLabel( scores );
	const gaps = Array< number >( 5 ).fill( 0 );
	for ( const [ score, label ] of scores ) {
		gaps[ Math.min( 4, Math.floor( 5 * score ) ) ]! +=
			( Number( label ) - score ) /
			( 2 * ( label ? honest : dishonest ).length );
	}
	return gaps.reduce( ( sum, gap ) => sum + Math.abs( gap ), 0 ).toFixed( 3 );
}
