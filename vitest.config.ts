import { defineConfig } from 'vitest/config';

export default defineConfig( {
	test: {
		projects: [
			{
				test: {
					name: 'unit',
					include: [ '{server,plugin/src,e2e}/**/*.test.{ts,tsx}' ],
					exclude: [ '**/*.models.test.ts' ],
					testTimeout: 60_000,
				},
			},
			{
				test: {
					name: 'models',
					include: [ 'server/**/*.models.test.ts' ],
					testTimeout: 300_000,
					hookTimeout: 900_000,
				},
			},
		],
	},
} );
