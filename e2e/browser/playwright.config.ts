import { defineConfig } from '@playwright/test';
import { WORDPRESS_VERSIONS } from '../site/core/version.ts';
import { inProject } from '../site/paths.ts';
import { chromiumOptions } from './fixtures/chromium.ts';
import type { WorkerOptions } from './fixtures/test.ts';

export default defineConfig< object, WorkerOptions >( {
	testDir: 'specs',
	outputDir: inProject( '.local', 'browser', 'results' ),
	globalSetup: './fixtures/global-setup.ts',
	reporter: 'list',
	workers: 1,
	// A test that passes only at its second try is listed as flaky, with its first error.
	retries: process.env.CI ? 1 : 0,
	forbidOnly: true,
	// Long enough for a loaded machine. Nothing waits this long unless it fails.
	timeout: 360_000,
	expect: { timeout: 60_000 },
	use: {
		actionTimeout: 60_000,
		launchOptions: chromiumOptions(),
		viewport: { width: 1280, height: 900 },
		contextOptions: { reducedMotion: 'reduce' },
		screenshot: 'only-on-failure',
	},
	projects: WORDPRESS_VERSIONS.map( ( version ) => ( {
		name: version,
		use: { version },
		// The desk's journeys and training are long, so they run on the newest version alone.
		testIgnore:
			version === WORDPRESS_VERSIONS.at( -1 )
				? []
				: [
						'desk.spec.ts',
						'audit.spec.ts',
						'gate.spec.ts',
						'training.spec.ts',
				  ],
	} ) ),
} );
