import type { Command } from 'commander';
import { Runtime } from '../../runtime/runtime.ts';
import { readSettings } from '../../settings.ts';
import { downloadProgress } from '../progress.ts';

export function register( program: Command ): void {
	program
		.command( 'fetch' )
		.description( 'download the models now, not on first use' )
		.action( async () => {
			const faults = await new Runtime( readSettings(), {
				whileDownloading: 'wait',
				onProgress: downloadProgress(),
			} ).fetch();
			if ( faults.length ) {
				throw new Error( faults.join( '\n' ) );
			}
			console.error( 'The models are in the cache.' );
		} );
}
