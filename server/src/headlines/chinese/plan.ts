/**
 * Which candidates to offer together. Taken one by one, a bare "A" would shut out both "A，B" and
 * "A，C" as too like it, and leave only side details.
 */
import { wordsOf } from '../../text/terms.ts';
import { ENOUGH, TOO_ALIKE } from '../writer.ts';
import type { Offer } from './compose.ts';

export type Choice = Offer & { isTeaser: boolean };

/** Beyond `ENOUGH`, a candidate is offered only with more chance than this of being usable. */
const WORTHWHILE = 0.6;
/** What a plan gains by having a teaser, and by the merit of its best headline. */
const WEIGHTS = { teaser: 0.1, merit: 0.5 };
/** Bounds the search. */
const MOST = { choices: 48, offered: 5 };

function worthOf( plan: Choice[] ): number {
	return (
		Math.min( ENOUGH, plan.length ) +
		plan.reduce( ( sum, { usable } ) => sum + usable - WORTHWHILE, 0 ) +
		WEIGHTS.teaser * Number( plan.some( ( { isTeaser } ) => isTeaser ) ) +
		WEIGHTS.merit * Math.max( ...plan.map( ( { merit } ) => merit ) )
	);
}

/** Up to `count` that differ from each other and from those `shown`. With `keepsBest`, the one with most merit is among them. */
export function planOf< T extends Choice >(
	choices: T[],
	{
		count,
		shown,
		keepsBest,
	}: { count: number; shown: string[]; keepsBest: boolean }
): { plan: T[]; spares: T[] } {
	const words = new Map(
		[ ...shown, ...choices.map( ( { headline } ) => headline ) ].map(
			( headline ) => [ headline, new Set( wordsOf( headline ) ) ]
		)
	);
	const differ = ( a: string, b: string ): boolean => {
		const [ one, other ] = [ words.get( a )!, words.get( b )! ];
		const shared = [ ...one ].filter( ( word ) =>
			other.has( word )
		).length;
		return shared <= TOO_ALIKE * Math.min( one.size, other.size );
	};
	const besides = ( headline: string, others: T[] ): T[] =>
		others.filter( ( other ) => differ( headline, other.headline ) );
	const fresh = shown.reduce(
		( left, seen ) => besides( seen, left ),
		choices
	);
	const [ top ] = fresh.toSorted( ( a, b ) => b.merit - a.merit );
	if ( ! top ) {
		return { plan: [], spares: choices };
	}

	const start = keepsBest || count === 1 ? [ top ] : [];
	const pool = ( start.length ? besides( top.headline, fresh ) : fresh )
		.toSorted( ( a, b ) => b.usable - a.usable )
		.slice( 0, MOST.choices );
	const unlike = new Map(
		pool.map( ( one ) => [ one, new Set( besides( one.headline, pool ) ) ] )
	);
	let best = [ top ];
	const extend = ( plan: T[], left: T[] ): void => {
		if ( plan.length && worthOf( plan ) > worthOf( best ) ) {
			best = plan;
		}
		const isFull = plan.length >= Math.min( count, MOST.offered );
		for ( const [ at, next ] of isFull ? [] : left.entries() ) {
			if ( plan.length >= ENOUGH && next.usable <= WORTHWHILE ) {
				break;
			}
			extend(
				[ ...plan, next ],
				left
					.slice( at + 1 )
					.filter( ( other ) => unlike.get( next )!.has( other ) )
			);
		}
	};
	extend( start, pool );
	return {
		plan: best,
		spares: fresh.filter( ( choice ) => ! best.includes( choice ) ),
	};
}
