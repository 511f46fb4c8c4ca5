/**
 * The package's `preinstall`. On Linux, onnxruntime-node's `postinstall` downloads CUDA libraries unless
 * npm's configuration says not to, and a package can give npm no configuration.
 *
 * npm unpacks every package, then runs every `preinstall`, and only then any `postinstall`. That one is
 * `node ./script/install`, and Node prefers a file of exactly that name to install.js. So one added file
 * makes the download a choice, and no file of onnxruntime-node is changed.
 */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ONLY_WHEN_ASKED = `// Added by honest-headlines: CUDA is downloaded only when it is asked for.
const setting = /^(npm_config_)?onnxruntime_node_install/i;
if ( Object.entries( process.env ).some( ( [ name, value ] ) => value && setting.test( name ) ) ) {
	require( './install.js' );
}
`;

/** @return {string | undefined} onnxruntime-node's script. In a checkout, npm may not have unpacked it yet. */
function findScript() {
	try {
		return createRequire( import.meta.url ).resolve(
			'onnxruntime-node/script/install.js'
		);
	} catch {
		return undefined;
	}
}

const script = findScript();
if ( script ) {
	writeFileSync( join( dirname( script ), 'install' ), ONLY_WHEN_ASKED );
}
