import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startChild, type Exit } from './process/child.ts';

// Debian keeps it in a folder that is on root's PATH alone.
const IN_SBIN = '/usr/sbin/mariadbd';
const PATIENCE_MS = 120_000;

export interface MariaDb {
	socket: string;
	stop: () => Promise< void >;
}

export function mariadbProgram(): string {
	return existsSync( IN_SBIN ) ? IN_SBIN : 'mariadbd';
}

/** An empty database named `wordpress`, which lasts until it is stopped. It has no port, and only this user can reach its socket. */
export async function startMariaDb( signal: AbortSignal ): Promise< MariaDb > {
	// The path of a socket has room for about 100 characters, which a checkout may not leave.
	const folder = await mkdtemp( join( tmpdir(), 'honest-headlines-' ) );
	const socket = join( folder, 'socket' );
	await mkdir( join( folder, 'data', 'wordpress' ), { recursive: true } );
	const server = startChild(
		[
			mariadbProgram(),
			'--no-defaults',
			`--user=${ userInfo().username }`,
			`--datadir=${ join( folder, 'data' ) }`,
			`--socket=${ socket }`,
			'--skip-networking',
			'--skip-grant-tables',
			'--innodb-log-file-size=16M',
			'--innodb-flush-log-at-trx-commit=0',
		],
		{ signal }
	);
	async function stop(): Promise< void > {
		await server.stop();
		await rm( folder, { recursive: true, force: true } );
	}

	let exit: Exit | undefined;
	void server.exited.then( ( value ) => ( exit = value ) );
	const deadline = AbortSignal.timeout( PATIENCE_MS );
	while ( ! existsSync( socket ) ) {
		if ( exit || deadline.aborted ) {
			await stop();
			const { output } = await server.exited;
			throw new Error( `MariaDB did not start.\n${ output }`.trim() );
		}
		await sleep( 100 );
	}
	return { socket, stop };
}
