import { defineConfig } from '@playwright/test';
import config from './playwright.config.ts';

export default defineConfig( {
	...config,
	testDir: '.',
	testMatch: 'screenshot.ts',
	projects: [
		{
			use: {
				viewport: { width: 1320, height: 1060 },
				deviceScaleFactor: 1.25,
			},
		},
	],
} );
