import type { Job, Stage } from './contract.ts';

export const CURVE = { width: 280, height: 80 };

export interface Curve {
	stage: Stage;
	first: number;
	last: number;
	/** For a polyline, within CURVE. */
	points: string;
}

function scale( values: number[], size: number ): ( value: number ) => number {
	const [ low, high ] = [ Math.min( ...values ), Math.max( ...values ) ];
	return ( value ) =>
		high > low ? ( ( value - low ) / ( high - low ) ) * size : size / 2;
}

/** One for each stage that has two steps or more, since each has a scale of its own. */
export function curvesOf( losses: Job[ 'losses' ] ): Curve[] {
	return [ ...new Set( losses.map( ( { stage } ) => stage ) ) ].flatMap(
		( stage ) => {
			// A job that resumes takes some steps again.
			const byStep = new Map(
				losses
					.filter( ( one ) => one.stage === stage )
					.map( ( { step, loss } ) => [ step, loss ] )
			);
			const pairs = [ ...byStep ].sort( ( [ a ], [ b ] ) => a - b );
			const [ first, last ] = [ pairs[ 0 ], pairs.at( -1 ) ];
			if ( ! first || ! last || first === last ) {
				return [];
			}
			const x = scale( [ ...byStep.keys() ], CURVE.width );
			const y = scale( [ ...byStep.values() ], CURVE.height );
			const points = pairs
				.map(
					( [ step, loss ] ) =>
						`${ x( step ).toFixed( 1 ) },${ (
							CURVE.height - y( loss )
						).toFixed( 1 ) }`
				)
				.join( ' ' );
			return { stage, first: first[ 1 ], last: last[ 1 ], points };
		}
	);
}
