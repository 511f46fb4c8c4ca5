import { execFileSync } from 'node:child_process';
import type { ServerAddress } from '../../../e2e/site/connect-site.ts';
import { otherNews } from './articles.ts';
import type { Bench, Part } from './bench.ts';
import { checkOn, suggestOn } from './client.ts';
import { median } from './timing.ts';

const REQUESTS = 10_000;
const SAMPLES = 100;
const BUDGET_GB = 2.5;
// Garbage collection alone moves it by a few per cent.
const FLAT = 1.05;

/** Resident gigabytes of the server with all its workers. Pages that they share count once for each. */
function residentOf( { url }: ServerAddress ): number {
	const processes = execFileSync(
		'ps',
		[ '-A', '-ww', '-o', 'pid=,ppid=,rss=,args=' ],
		{ encoding: 'utf8' }
	)
		.trim()
		.split( '\n' )
		.map( ( line ) => {
			const [ id, parent, kibibytes, ...words ] = line
				.trim()
				.split( /\s+/ );
			return {
				id,
				parent,
				bytes: 1024 * Number( kibibytes ),
				command: words.join( ' ' ),
			};
		} );
	const below = ( id?: string ): number =>
		processes
			.filter( ( { parent } ) => parent === id )
			.reduce(
				( sum, child ) => sum + child.bytes + below( child.id ),
				0
			);
	const tether = processes.find(
		( { command } ) =>
			command.includes( 'tether.js' ) &&
			command.endsWith( `--port ${ new URL( url ).port }` )
	);
	return below( tether!.id ) / 1e9;
}

/** No two are alike, so each cache fills. Most are number checks, as from editors who are typing. */
function request(
	{ server, fresh }: Bench,
	count: number
): Promise< unknown > {
	const { headline, body } = fresh();
	const draft = `${ body }\n\nThis is revision ${ count }.`;
	if ( count % 1_000 === 0 ) {
		return suggestOn( server, draft );
	}
	return checkOn( server, {
		headline,
		body: draft,
		...( count % 200 !== 0 && { only: 'numbers' } ),
	} );
}

const gigabytes = ( size: number ): string => `${ size.toFixed( 2 ) } GB`;

export const benchMemory: Part = async ( bench ) => {
	const samples: number[] = [];
	for ( let count = 0; count < REQUESTS; count++ ) {
		await request( bench, count );
		if ( count % ( REQUESTS / SAMPLES ) === 0 ) {
			samples.push( residentOf( bench.server ) );
		}
	}
	const peak = Math.max( ...samples );
	// The caches are still filling in the first fifth.
	const early = median( samples.slice( 0.2 * SAMPLES, 0.4 * SAMPLES ) );
	const late = median( samples.slice( 0.8 * SAMPLES ) );
	await suggestOn( bench.server, otherNews( 'zh' )[ 0 ]! );
	return [
		{
			work: 'Most memory, with English loaded',
			ours: gigabytes( peak ),
			target: `under ${ BUDGET_GB } GB`,
			isMet: peak < BUDGET_GB,
		},
		{
			work: 'Memory in the last fifth of 10,000 requests, beside the second',
			ours: gigabytes( late ),
			beside: gigabytes( early ),
			ratio: `${ ( late / early ).toFixed( 2 ) }×`,
			target: `flat (${ FLAT }×)`,
			isMet: late / early <= FLAT,
		},
		{
			work: 'Memory with Chinese loaded too',
			ours: gigabytes( residentOf( bench.server ) ),
		},
	];
};
