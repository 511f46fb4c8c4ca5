import { defineConfig } from '@playwright/test';
import browserTests from '../browser/playwright.config.ts';
import { inProject } from '../site/paths.ts';

const { reporter, workers, retries, forbidOnly, expect, use } = browserTests;

export default defineConfig( {
	testDir: 'specs',
	outputDir: inProject( '.local', 'release', 'results' ),
	// An install from git fetches every development package.
	timeout: 1_200_000,
	reporter,
	workers,
	retries,
	forbidOnly,
	expect,
	use,
} );
