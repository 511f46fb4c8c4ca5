/** Figures with their 95% confidence intervals, as text for a table. */

const Z = 1.96;

/** A score or a verdict, and whether the row is labelled as honest. */
export type Labelled< T > = [ value: T, honest: boolean ];

export const meanOf = ( values: ( number | boolean )[] ): number =>
	values.reduce< number >( ( sum, value ) => sum + Number( value ), 0 ) /
	values.length;

function byLabel< T >(
	rows: Labelled< T >[]
): [ honest: T[], dishonest: T[] ] {
	const of = ( label: boolean ): T[] =>
		rows
			.filter( ( row ) => row[ 1 ] === label )
			.map( ( [ value ] ) => value );
	return [ of( true ), of( false ) ];
}

function varianceOfMean( values: ( number | boolean )[] ): number {
	const centre = meanOf( values );
	return (
		meanOf( values.map( ( value ) => ( Number( value ) - centre ) ** 2 ) ) /
		( values.length - 1 )
	);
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

/** By Wilson's method. */
export function share( outcomes: boolean[] ): string {
	const { length } = outcomes;
	const value = meanOf( outcomes );
	const pull = Z ** 2 / length;
	const margin = Math.sqrt( pull * value * ( 1 - value ) + pull ** 2 / 4 );
	const [ low, high ] = [ -margin, margin ].map( ( step ) =>
		Math.round( ( 100 * ( value + pull / 2 + step ) ) / ( 1 + pull ) )
	);
	return `${ ( 100 * value ).toFixed(
		1
	) }% (${ low }–${ high }) of ${ length }`;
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
