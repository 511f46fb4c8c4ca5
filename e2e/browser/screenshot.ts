import { expect } from '@playwright/test';
import { inProject } from '../site/paths.ts';
import { sample } from './fixtures/posts.ts';
import { test } from './fixtures/test.ts';

test( 'takes the screenshot for the README', async ( { editor, page } ) => {
	await editor.open( sample( 'norvane-recall' ) );
	await editor.suggest( 'Suggest' );
	await expect( editor.cards.first() ).toBeVisible();
	await editor.review.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', [ expect.any( String ) ] );
	await editor.review.focus();
	await page.mouse.move( 0, 400 );
	await page.screenshot( {
		path: inProject( 'docs', 'images', 'editor.png' ),
	} );
} );
