import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installCuda } from '../../src/runtime/cuda.ts';
import { scratchFolder } from '../fixtures/scratch.ts';

function installerOf( code ) {
	const file = join( scratchFolder(), 'install.cjs' );
	writeFileSync( file, code );
	return file;
}

test( 'the installer is asked for a provider that it knows, even where installs skip CUDA', async () => {
	vi.stubEnv( 'ONNXRUNTIME_NODE_INSTALL', 'skip' );
	onTestFinished( () => void vi.unstubAllEnvs() );
	const installer = installerOf(
		'require( "fs" ).writeFileSync( __filename, process.env.ONNXRUNTIME_NODE_INSTALL );'
	);
	await installCuda( installer, 'linux/x64' );
	const { requirements } = createRequire( import.meta.url )(
		'onnxruntime-node/script/install-metadata.js'
	);
	expect( requirements[ 'linux/x64' ] ).toContain(
		readFileSync( installer, 'utf8' )
	);
} );

test( 'a failed download is reported by its cause', async () => {
	const installer = installerOf(
		'Promise.reject( new Error( "no route to the feed" ) );'
	);
	await expect( installCuda( installer, 'linux/x64' ) ).rejects.toThrow(
		/could not be installed: no route to the feed$/
	);
} );

test( 'a system that has no CUDA provider is told so', async () => {
	await expect(
		installCuda( installerOf( '' ), 'darwin/arm64' )
	).rejects.toThrow( /linux\/x64 only, and this is darwin\/arm64/ );
} );
