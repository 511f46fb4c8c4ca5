import { fileURLToPath } from 'node:url';
import defaults from '@wordpress/scripts/config/webpack.config.js';

export default {
	...defaults,
	context: fileURLToPath( new URL( '.', import.meta.url ) ),
	entry: {
		editor: './src/editor/index.tsx',
		ledger: './src/ledger/index.tsx',
		house: './src/house/index.tsx',
		canvas: './src/editor/styles/canvas.css',
		audit: './src/desk/audit.ts',
		desk: './src/desk/desk.scss',
	},
	output: {
		...defaults.output,
		path: fileURLToPath( new URL( 'build', import.meta.url ) ),
	},
	// The styles use logical properties, so one file serves both directions.
	plugins: defaults.plugins.filter(
		( plugin ) => plugin.constructor.name !== 'RtlCssPlugin'
	),
};
