import { expect } from '@playwright/test';
import { inProject } from '../site/paths.ts';
import { archiveOf } from './fixtures/archive.ts';
import { HouseScreen } from './fixtures/house-screen.ts';
import { RIGHT, paragraph, sample } from './fixtures/posts.ts';
import { rest } from './fixtures/rest.ts';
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

test( 'takes the screenshot of the ledger', async ( { page } ) => {
	const { id } = await rest< { id: number } >( page.request, '/wp/v2/posts', {
		...RIGHT,
		content:
			RIGHT.content + paragraph( 'The oldest branch opened in 1911.' ),
	} );
	await rest( page.request, `/honest-headlines/v1/posts/${ id }/sources`, {
		name: 'Council minutes',
		text: 'The council resolved to close 14 libraries. The closures will remove 58 jobs.',
	} );
	await page.goto(
		`/wp-admin/admin.php?page=honest-headlines-ledger&post=${ id }`
	);
	await page.getByRole( 'row', { name: /Matches a source/ } ).press( 'v' );
	await page.getByLabel( 'Note' ).press( 'Enter' );
	await expect( page.getByRole( 'dialog' ) ).toBeHidden();
	await page.screenshot( {
		path: inProject( 'docs', 'images', 'ledger.png' ),
	} );
} );

test( 'takes the screenshot of an archive’s review', async ( { page } ) => {
	const screen = new HouseScreen( page );
	await page.setViewportSize( { width: 1320, height: 1500 } );
	await screen.open();
	await page.getByLabel( 'A file' ).check();
	await screen.choose( screen.button( 'Choose a file' ), archiveOf( 50 ) );
	await screen.review();
	await screen.button( 'Review the posts' ).blur();
	await screen.training.screenshot( {
		path: inProject( 'docs', 'images', 'house.png' ),
	} );
} );
