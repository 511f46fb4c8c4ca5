import { setTimeout as sleep } from 'node:timers/promises';

/** One line of the report. */
export interface Figure {
	work: string;
	ours: string;
	beside?: string;
	ratio?: string;
	target?: string;
	isMet?: boolean;
}

export interface Timed< T > {
	ms: number;
	result: T;
}

// PyTorch's and llama.cpp's threads spin for a while after their work, which would slow whoever runs next.
const SETTLE_MS = 300;

export async function timed< T >(
	work: () => Promise< T >
): Promise< Timed< T > > {
	const start = performance.now();
	const result = await work();
	return { ms: performance.now() - start, result };
}

export async function timedAlone< T >(
	work: () => Promise< T >
): Promise< Timed< T > > {
	await sleep( SETTLE_MS );
	return timed( work );
}

export function percentile( values: number[], share: number ): number {
	return values.toSorted( ( a, b ) => a - b )[
		Math.ceil( share * values.length ) - 1
	]!;
}

export function median( values: number[] ): number {
	return percentile( values, 0.5 );
}

export function duration( ms: number ): string {
	return ms < 1000
		? `${ ms.toPrecision( 3 ) } ms`
		: `${ ( ms / 1000 ).toPrecision( 3 ) } s`;
}

/** Times in milliseconds, of the same articles in the same order. */
export interface Paired {
	ours: number[];
	beside: number[];
}

function compared(
	work: string,
	{ ours, beside }: Paired,
	ratios: number[],
	unit: string
): Figure {
	const [ middle, least, most ] = [
		median( ratios ),
		Math.min( ...ratios ),
		Math.max( ...ratios ),
	].map( ( ratio ) => ratio.toPrecision( 3 ) );
	return {
		work,
		ours: duration( median( ours ) ),
		beside: duration( median( beside ) ),
		ratio: `${ middle }${ unit }${
			ratios.length > 1 ? ` (${ least }–${ most })` : ''
		}`,
	};
}

/** Ratios are taken pair by pair, so that a machine whose speed drifts affects both sides alike. */
export function faster(
	work: string,
	times: Paired,
	atLeast?: number
): Figure {
	const ratios = times.ours.map( ( ms, i ) => times.beside[ i ]! / ms );
	return {
		...compared( work, times, ratios, '× faster' ),
		...( atLeast && {
			target: `${ atLeast }× faster`,
			isMet: median( ratios ) >= atLeast,
		} ),
	};
}

export function asLong( work: string, times: Paired, atMost?: number ): Figure {
	const ratios = times.ours.map( ( ms, i ) => ms / times.beside[ i ]! );
	return {
		...compared( work, times, ratios, '× the time' ),
		...( atMost && {
			target: `at most ${ Number( atMost.toFixed( 2 ) ) }×`,
			isMet: median( ratios ) <= atMost,
		} ),
	};
}

export function tableOf( figures: Figure[] ): string {
	const rows = figures.map(
		( { work, ours, beside, ratio, target, isMet } ) => [
			work,
			ours,
			beside,
			ratio,
			isMet === false ? `**missed**: ${ target }` : target,
		]
	);
	return [
		[ 'Work', 'Ours', 'Beside', 'Ratio', 'Target' ],
		Array( 5 ).fill( '---' ),
		...rows,
	]
		.map( ( cells ) => `| ${ cells.join( ' | ' ) } |` )
		.join( '\n' );
}
