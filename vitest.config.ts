import { defineConfig } from 'vitest/config';

// Long enough for a machine that the other lane keeps busy. Nothing waits this long unless it fails.
const expect = { poll: { timeout: 120_000 } };

export default defineConfig( {
	test: {
		projects: [
			{
				test: {
					name: 'unit',
					include: [ '{server,plugin/src,e2e}/**/*.test.{ts,tsx}' ],
					exclude: [ '**/*.models.test.ts' ],
					testTimeout: 300_000,
					hookTimeout: 300_000,
					expect,
				},
			},
			{
				test: {
					name: 'models',
					include: [ 'server/**/*.models.test.ts' ],
					testTimeout: 900_000,
					hookTimeout: 900_000,
					expect,
				},
			},
		],
	},
} );
