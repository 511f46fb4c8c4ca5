/**
 * Scores sampled headlines for honestbait.py: a request a line in, a reply a line out.
 * Usage: node --import tsx main.ts CACHE_FILE
 */
import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { engineOn } from '../../check/engine.ts';
import { downloadProgress } from '../../cli/progress.ts';
import type { Claim, Reading } from '../../runtime/models.ts';
import { Runtime } from '../../runtime/runtime.ts';
import { readSettings } from '../../settings.ts';
import { readJournal } from '../files.ts';
import { rewardsOf, type Request } from './parts.ts';

const file = process.argv[ 2 ]!;
const readings = new Map( readJournal< [ string, Reading ] >( file ) );

const runtime = new Runtime( readSettings(), {
	whileDownloading: 'wait',
	onProgress: downloadProgress(),
} );

/** The judge's readings are nearly all of the cost, and runs that differ in one reward share many. */
async function read( claim: Claim ): Promise< Reading > {
	const key = createHash( 'sha256' )
		.update( JSON.stringify( claim ) )
		.digest( 'hex' );
	if ( ! readings.has( key ) ) {
		const reading = await runtime.read( claim );
		readings.set( key, reading );
		appendFileSync( file, `${ JSON.stringify( [ key, reading ] ) }\n` );
	}
	return readings.get( key )!;
}

try {
	const engine = engineOn( { ...runtime, read } );
	for await ( const line of createInterface( { input: process.stdin } ) ) {
		const request = JSON.parse( line ) as Request;
		console.log( JSON.stringify( await rewardsOf( request, engine ) ) );
	}
} finally {
	runtime.close();
}
