import { defineConfig } from '@playwright/test';
import config from './playwright.config.ts';

export default defineConfig( {
	...config,
	testDir: '.',
	testMatch: 'screenshot.ts',
	projects: [
		{
			use: {
				viewport: { width: 1240, height: 860 },
				deviceScaleFactor: 1.5,
			},
		},
	],
} );
