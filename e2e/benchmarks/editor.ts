/** Times typing in a long post, with the plugin at work and with it deactivated. */
import { rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import {
	chromium,
	type Browser,
	type Page,
	type Response,
} from '@playwright/test';
import { chromiumOptions } from '../browser/fixtures/chromium.ts';
import { Editor } from '../browser/fixtures/editor.ts';
import { paragraph, sample, type Post } from '../browser/fixtures/posts.ts';
import { rest } from '../browser/fixtures/rest.ts';
import { sourcesForTests } from '../site/core/core.ts';
import {
	serverCommand,
	startInferenceServer,
} from '../site/inference-server.ts';
import { inProject } from '../site/paths.ts';
import { run } from '../site/process/child.ts';
import { loginLink, startSite, type Site } from '../site/site.ts';
import { buildPlugin } from '../tasks/build-plugin.ts';
import { runTask } from '../tasks/run-task.ts';
import { keyDelays } from './key-delays.ts';

const BLOCKS = 300;
const PATIENCE_MS = 300_000;
const PHRASES = {
	paragraph: [ ' The council', ' said that 12', ' vans will run.' ],
	title: [ ' in spring', ' to save', ' money' ],
};

type Place = keyof typeof PHRASES;
type Plugin = 'inactive' | 'active';

/** The title's number is wrong, so that there is an underline to keep up. */
function longPost(): Post {
	const texts = [
		...sample( 'harborview-libraries' ).content.matchAll(
			/<p>(.+?)<\/p>/g
		),
	];
	return {
		title: 'Harborview to close 41 libraries',
		content: Array.from( { length: BLOCKS }, ( _, i ) =>
			paragraph(
				`${ texts[ i % texts.length ]?.[ 1 ] } That was item ${
					1_001 + i
				}.`
			)
		).join( '\n\n' ),
	};
}

function isCheck( response: Response ): boolean {
	return response.ok() && /v1(\/|%2F)check/.test( response.url() );
}

async function openPost( page: Page, plugin: Plugin ): Promise< Editor > {
	await rest(
		page.request,
		'/wp/v2/plugins/honest-headlines/honest-headlines',
		{ status: plugin }
	);
	const editor = new Editor( page );
	const { id } = await rest< { id: number } >(
		page.request,
		'/wp/v2/posts',
		longPost()
	);
	await Promise.all( [
		plugin === 'active' &&
			page.waitForResponse(
				( response ) =>
					isCheck( response ) &&
					! response.request().postDataJSON().only
			),
		page.goto( `/wp-admin/post.php?post=${ id }&action=edit` ),
	] );
	await editor.canvas
		.locator( '[data-type="core/paragraph"]' )
		.nth( BLOCKS - 1 )
		.waitFor();
	if ( plugin === 'active' ) {
		await editor.setSidebar( true );
		await editor.review.getByText( 'The article says 14' ).waitFor();
	} else {
		// Both runs have a sidebar open, and so a canvas of one width.
		await editor.dispatch(
			'core/interface',
			'enableComplementaryArea',
			'core',
			'edit-post/document'
		);
	}
	await page.waitForTimeout( 3_000 );
	return editor;
}

async function typeOnce(
	browser: Browser,
	site: Site,
	plugin: Plugin
): Promise< Record< Place, number[] > > {
	const page = await browser.newPage( {
		baseURL: site.url,
		viewport: { width: 1280, height: 900 },
	} );
	page.setDefaultTimeout( PATIENCE_MS );
	await page.request.get( loginLink( site ), { maxRedirects: 0 } );
	const { canvas, title } = await openPost( page, plugin );
	let checks = 0;
	page.on( 'response', ( response ) => {
		checks += Number( isCheck( response ) );
	} );
	const middle = canvas
		.locator( '[data-type="core/paragraph"]' )
		.nth( BLOCKS / 2 );
	const delays = {
		paragraph: await keyDelays( middle, PHRASES.paragraph ),
		title: await keyDelays( title, PHRASES.title ),
	};
	await page.close();
	if ( checks > 0 !== ( plugin === 'active' ) ) {
		throw new Error(
			`${ checks } checks were answered with the plugin ${ plugin }, so the times mean nothing.`
		);
	}
	console.error(
		`Plugin ${ plugin }: ${ checks } checks were answered while typing.`
	);
	return delays;
}

function summary( delays: number[] ): Record< string, number > {
	const sorted = delays.toSorted( ( a, b ) => a - b );
	const at = ( share: number ): number =>
		Math.round( sorted[ Math.ceil( share * sorted.length ) - 1 ] ?? NaN );
	return {
		keys: sorted.length,
		median: at( 0.5 ),
		'95th percentile': at( 0.95 ),
		longest: at( 1 ),
	};
}

async function measure( site: Site, rounds: number ): Promise< void > {
	const browser = await chromium.launch( {
		...chromiumOptions(),
		handleSIGINT: false,
	} );
	const runs: { plugin: Plugin; delays: Record< Place, number[] > }[] = [];
	const plugins: Plugin[] = [ 'inactive', 'active' ];
	try {
		for ( let round = 0; round < rounds; round++ ) {
			// The order alternates, so that a machine that warms up or slows down favours neither.
			for ( const plugin of round % 2 ? plugins.toReversed() : plugins ) {
				runs.push( {
					plugin,
					delays: await typeOnce( browser, site, plugin ),
				} );
			}
		}
	} finally {
		await browser.close();
	}
	console.log(
		`Milliseconds from a key to its frame, in ${ BLOCKS } blocks. Chromium ${ browser.version() }, ${ availableParallelism() } cores of ${ cpus()[ 0 ]
			?.model }, load average ${ loadavg()[ 0 ]?.toFixed( 1 ) }.`
	);
	console.table(
		Object.fromEntries(
			( Object.keys( PHRASES ) as Place[] ).flatMap( ( place ) =>
				plugins.map( ( plugin ) => [
					`${ place }, plugin ${ plugin }`,
					summary(
						runs.flatMap( ( one ) =>
							one.plugin === plugin ? one.delays[ place ] : []
						)
					),
				] )
			)
		)
	);
}

await runTask( async ( signal ) => {
	const { rounds } = parseArgs( {
		options: { rounds: { type: 'string', default: '4' } },
	} ).values;
	if ( ! /^[1-9]\d*$/.test( rounds ) ) {
		throw new Error(
			`--rounds is "${ rounds }". Use a whole number from 1.`
		);
	}
	await run( serverCommand( 'fetch' ), { show: true, signal } );
	await buildPlugin( signal );
	const dir = inProject( '.local', 'benchmark-editor' );
	await rm( dir, { recursive: true, force: true } );
	const server = await startInferenceServer( { signal } );
	try {
		const site = await startSite( {
			version: '7.1',
			dir,
			server,
			sources: sourcesForTests(),
			signal,
		} );
		await measure( site, Number( rounds ) ).finally( site.stop );
	} finally {
		await server.stop();
	}
	return 0;
} );
