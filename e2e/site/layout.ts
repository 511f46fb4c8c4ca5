import { join, resolve } from 'node:path';

export interface Layout {
	/** The web root. */
	wordpress: string;
	/** The database and the secrets, outside the web root. */
	data: string;
	/** Where WordPress looks for the plugin. */
	plugin: string;
}

export function layoutOf( dir: string ): Layout {
	const wordpress = resolve( dir, 'wordpress' );
	return {
		wordpress,
		data: resolve( dir, 'data' ),
		plugin: join( wordpress, 'wp-content', 'plugins', 'honest-headlines' ),
	};
}
