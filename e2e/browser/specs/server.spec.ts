import { expect } from '@playwright/test';
import { startInferenceServer } from '../../site/inference-server.ts';
import { RIGHT, WRONG } from '../fixtures/posts.ts';
import { openGate } from '../fixtures/gate.ts';
import { sharedServer } from '../fixtures/global-setup.ts';
import { test } from '../fixtures/test.ts';

test( 'with the server down, the sidebar says so, saving goes on, and checks resume by themselves', async ( {
	editor,
	gate,
} ) => {
	await gate.close();
	await editor.open( RIGHT );
	await expect( editor.verdict ).toHaveText( 'Not checked' );
	await expect( editor.review ).toContainText( 'cannot be reached' );
	await expect(
		editor.review.getByRole( 'link', { name: 'Settings' } )
	).toHaveAttribute( 'href', /page=honest-headlines/ );
	await editor.suggest( 'Suggest' );
	await expect( editor.suggestions ).toContainText( 'cannot be reached' );

	await editor.typeTitle( WRONG.title );
	expect( ( await editor.save() ).title ).toBe( WRONG.title );
	await gate.reopen();
	await editor.expectPainted( 'number', [ '41' ] );
	await expect( editor.review ).not.toContainText( 'cannot be reached' );
} );

test( 'with the server slow, saving goes on, and an answer about an earlier title is dropped', async ( {
	editor,
	gate,
} ) => {
	gate.hold();
	await editor.open( WRONG );
	await expect.poll( gate.waiting ).toBe( 1 );
	const title = 'Harborview to close 14 libraries, 41 years on';
	await editor.typeTitle( title );
	await expect( editor.review ).toContainText( 'slow to answer' );
	expect( ( await editor.save() ).title ).toBe( title );
	expect( gate.waiting() ).toBe( 1 );

	// The next request leaves only when the stale answer has come.
	gate.passOne();
	await expect.poll( gate.waiting ).toBe( 1 );
	await expect( editor.verdict ).toHaveText( 'Checking…' );
	expect( await editor.painted( 'number' ) ).toEqual( [] );

	await editor.typeTitle( RIGHT.title );
	gate.release();
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );
} );

test( 'while the models download, numbers are checked and the rest is not', async ( {
	editor,
	connect,
}, testInfo ) => {
	const stalledHub = await openGate( sharedServer().url );
	stalledHub.hold();
	const server = await startInferenceServer( {
		env: {
			HONEST_HEADLINES_CACHE: testInfo.outputPath( 'cache' ),
			HONEST_HEADLINES_HUB: stalledHub.url,
		},
	} );
	try {
		await connect( server );
		await editor.open( WRONG );
		await expect( editor.review ).toContainText(
			/downloading its models \(\d+%\)/
		);
		await editor.review.getByRole( 'button', { name: 'Use 14' } ).click();
		await expect( editor.verdict ).toHaveText( 'Not checked' );

		await connect( sharedServer() );
		await expect( editor.verdict ).toHaveText( 'Supported by the article' );
	} finally {
		await server.stop();
		await stalledHub.close();
	}
} );
