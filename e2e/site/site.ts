import { claimFolder } from './claim-folder.ts';
import { connectSite, type Draft, type ServerAddress } from './connect-site.ts';
import { findCore } from './core/core.ts';
import type { WordPressVersion } from './core/version.ts';
import { layoutOf } from './layout.ts';
import { startPhp } from './php/php.ts';
import type { Child } from './process/child.ts';
import {
	LOOPBACK,
	requirePort,
	waitUntilServing,
} from './process/listening.ts';
import { writeSiteConfig, type Variant } from './site-config.ts';
import { findSqliteDriver } from './sqlite-driver.ts';
import { prepareWebRoot } from './web-root.ts';

export interface SiteOptions extends Variant {
	version: WordPressVersion;
	/** Holds the site. Use it again to keep the posts. */
	dir: string;
	/** Any free one by default. */
	port?: number;
	server: ServerAddress;
	/** Where to look for WordPress; tests pass `sourcesForTests()`. */
	sources?: string[];
	/** Stops the site, or its start. */
	signal?: AbortSignal;
}

/** Plain data, so it can go to another process as JSON. */
export interface SiteDetails {
	url: string;
	admin: { username: string; password: string };
	/** The secret behind `loginLink` and `connectSite`. */
	key: string;
	drafts: Draft[];
}

export interface Site extends SiteDetails, Child {}

/** Starts WordPress on loopback, with the plugin active and connected. It cannot outlive this process. */
export async function startSite( options: SiteOptions ): Promise< Site > {
	const { version, dir, server, sources, signal } = options;
	const { mariadbSocket, isNetwork } = options;
	const release = await claimFolder(
		dir,
		`A site is already running from ${ dir }.`
	);
	let php: Child | undefined;
	async function stop(): Promise< void > {
		await php?.stop();
		await release();
	}

	try {
		const layout = layoutOf( dir );
		await prepareWebRoot(
			layout.wordpress,
			await findCore( version, sources, signal ),
			mariadbSocket ? undefined : await findSqliteDriver( signal )
		);
		const port = await requirePort( options.port );
		const url = `http://${ LOOPBACK }:${ port }`;
		const { username, password, key } = await writeSiteConfig(
			layout.data,
			url,
			{ mariadbSocket, isNetwork }
		);
		php = await startPhp( layout, port, signal );
		await waitUntilServing(
			'PHP',
			php,
			`${ url }/wp-includes/version.php`
		);
		return {
			url,
			admin: { username, password },
			key,
			drafts: await connectSite( { url, key }, server, {}, signal ),
			exited: php.exited,
			stop,
		};
	} catch ( error ) {
		await stop();
		signal?.throwIfAborted();
		throw error;
	}
}

/** A link that logs the administrator in, and opens a post or else the list of posts. */
export function loginLink(
	{ url, key }: SiteDetails,
	postId?: number
): string {
	return `${ url }/?demo-login=${ key }${
		postId ? `&post=${ postId }` : ''
	}`;
}
