/** Times the desk's screens on a site with a large archive, on SQLite and on MariaDB. */
import { rm } from 'node:fs/promises';
import { cpus, loadavg } from 'node:os';
import { sourcesForTests } from '../site/core/core.ts';
import { layoutOf } from '../site/layout.ts';
import { startMariaDb } from '../site/mariadb.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { loginLink, startSite, type Site } from '../site/site.ts';
import { runTask } from '../tasks/run-task.ts';

const POSTS = 50_000;
const LOADS = 9;
const QUEUE = 'admin.php?page=honest-headlines-queue';

/** The address, and something that only a full page holds. */
const SCREENS: Record< string, [ string, string ] > = {
	'Queue, first page': [ QUEUE, 'row-title' ],
	'Queue, page 400': [ `${ QUEUE }&paged=400`, 'row-title' ],
	'Queue, four filters': [
		`${ QUEUE }&status=publish&author=5&section=5&kind=teaser`,
		'row-title',
	],
	'Queue, search': [ `${ QUEUE }&s=part+123`, 'row-title' ],
	'Audit chart': [ 'admin.php?page=honest-headlines-audit', 'Section 20' ],
	'Posts list, with the status column': [ 'edit.php', 'open finding' ],
	'Settings > Writing, for comparison': [
		'options-writing.php',
		'default_category',
	],
};

async function medianMs(
	url: string,
	cookie: string,
	proof: string
): Promise< number > {
	const times = [];
	for ( let load = 0; load <= LOADS; load++ ) {
		const start = performance.now();
		const page = await fetch( url, { headers: { cookie } } );
		if ( ! ( await page.text() ).includes( proof ) ) {
			throw new Error( `${ url } did not show "${ proof }".` );
		}
		times.push( performance.now() - start );
	}
	// The first load only warms the caches.
	const sorted = times.slice( 1 ).sort( ( a, b ) => a - b );
	return Math.round( sorted[ Math.floor( LOADS / 2 ) ] ?? NaN );
}

async function timeScreens( site: Site ): Promise< Record< string, number > > {
	const login = await fetch( loginLink( site ), { redirect: 'manual' } );
	const cookie = login.headers
		.getSetCookie()
		.map( ( line ) => line.split( ';' )[ 0 ] )
		.join( '; ' );
	const times: Record< string, number > = {};
	for ( const [ name, [ path, proof ] ] of Object.entries( SCREENS ) ) {
		const url = `${ site.url }/wp-admin/${ path }`;
		times[ name ] = await medianMs( url, cookie, proof );
	}
	return times;
}

async function measure(
	mariadbSocket: string | undefined,
	signal: AbortSignal
): Promise< void > {
	const dir = inProject( '.local', 'benchmark' );
	const { wordpress, data } = layoutOf( dir );
	await rm( data, { recursive: true, force: true } );
	const site = await startSite( {
		version: '7.1',
		dir,
		server: { url: '', token: '' },
		sources: sourcesForTests(),
		mariadbSocket,
		signal,
	} );
	try {
		const filler = inProject( 'e2e', 'benchmarks', 'fill-archive.php' );
		await run( [ 'php', filler, wordpress, `${ POSTS }` ], { signal } );
		const times = await timeScreens( site );
		console.log(
			`${
				mariadbSocket ? 'MariaDB' : 'SQLite'
			}, ${ POSTS } posts: median ms of ${ LOADS } loads. ${ cpus()[ 0 ]
				?.model }, load average ${ loadavg()[ 0 ]?.toFixed( 1 ) }.`
		);
		console.table( times );
	} finally {
		await site.stop();
		await rm( data, { recursive: true, force: true } );
	}
}

await runTask( async ( signal ) => {
	await measure( undefined, signal );
	const mariadb = await startMariaDb( signal );
	await measure( mariadb.socket, signal ).finally( mariadb.stop );
	return 0;
} );
