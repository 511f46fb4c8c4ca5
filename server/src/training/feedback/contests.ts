export interface Contest {
	a: string;
	b: string;
	/** That readers prefer `a`. */
	chance: number;
}

/** One arm of a click test. */
export interface Arm {
	test: string;
	image: string;
	headline: string;
	impressions: number;
	clicks: number;
}

export function grouped< T, Key >(
	items: T[],
	keyOf: ( item: T ) => Key
): Map< Key, T[] > {
	const groups = new Map< Key, T[] >();
	for ( const item of items ) {
		const key = keyOf( item );
		const group = groups.get( key ) ?? [];
		group.push( item );
		groups.set( key, group );
	}
	return groups;
}

function pooled( arms: Arm[] ): Arm {
	return arms.reduce( ( sum, { impressions, clicks } ) => ( {
		...sum,
		impressions: sum.impressions + impressions,
		clicks: sum.clicks + clicks,
	} ) );
}

/** The logistic of the z-score: a gap that luck could explain counts as nearly a draw. */
function contestOf( a: Arm, b: Arm ): Contest {
	const { clicks, impressions } = pooled( [ a, b ] );
	const rate = clicks / impressions;
	const z =
		( a.clicks / a.impressions - b.clicks / b.impressions ) /
		Math.sqrt(
			rate * ( 1 - rate ) * ( 1 / a.impressions + 1 / b.impressions )
		);
	return { a: a.headline, b: b.headline, chance: 1 / ( 1 + Math.exp( -z ) ) };
}

/** Every two headlines that ran in one test with one image. Arms that nobody saw or clicked on tell nothing. */
export function clickContests( arms: Arm[] ): Contest[] {
	const tests = grouped(
		arms,
		( { test, image } ) => `${ test } ${ image }`
	);
	return [ ...tests.values() ]
		.flatMap( ( test ) => {
			const rivals = [
				...grouped( test, ( { headline } ) => headline ).values(),
			].map( pooled );
			return rivals.flatMap( ( a, i ) =>
				rivals.slice( i + 1 ).map( ( b ) => contestOf( a, b ) )
			);
		} )
		.filter( ( { chance } ) => ! Number.isNaN( chance ) );
}
