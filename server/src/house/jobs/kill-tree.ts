import { spawnSync } from 'node:child_process';

/** Ends a process that leads its own group, and all that it started. */
export function killTree( pid: number ): void {
	if ( process.platform === 'win32' ) {
		spawnSync( 'taskkill', [ '/pid', String( pid ), '/t', '/f' ] );
		return;
	}
	try {
		process.kill( -pid, 'SIGKILL' );
	} catch {
		// They have all gone.
	}
}
