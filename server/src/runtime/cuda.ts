import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';

/** The installer's cause, without the stack that Node prints around it. */
function causeIn( stderr: string ): string {
	const errors = [ ...stderr.matchAll( /\w*Error: (.+)/g ) ];
	return errors.at( -1 )?.[ 1 ] ?? stderr.trim();
}

/** Has onnxruntime-node download its CUDA provider, which our own install skips. */
export async function installCuda(
	installer = createRequire( import.meta.url ).resolve(
		'onnxruntime-node/script/install.js'
	),
	system = `${ process.platform }/${ process.arch }`
): Promise< void > {
	if ( system !== 'linux/x64' ) {
		throw new Error(
			`ONNX Runtime has CUDA for Node on linux/x64 only, and this is ${ system }. The other GPU providers need no install.`
		);
	}
	await promisify( execFile )( process.execPath, [ installer ], {
		env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'cuda12' },
	} ).catch( ( { stderr }: { stderr: string } ) => {
		throw new Error(
			`The CUDA provider could not be installed: ${ causeIn( stderr ) }`
		);
	} );
}
