import { expect } from '@playwright/test';
import { RIGHT } from '../fixtures/posts.ts';
import { rest } from '../fixtures/rest.ts';
import { test } from '../fixtures/test.ts';

test( 'an audit outlasts a server that is down, and charts what it finds', async ( {
	page,
	gate,
} ) => {
	await gate.close();
	await rest( page.request, '/wp/v2/posts', {
		content: RIGHT.content,
		title: 'Harborview to shut 41 libraries',
		status: 'publish',
		date: '2019-03-05T09:00:00',
	} );
	const press = ( name: string ) =>
		page.getByRole( 'button', { name, exact: true } ).click();
	const march = page.getByRole( 'row', { name: 'March 2019' } );

	await page.goto( '/wp-admin/admin.php?page=honest-headlines-audit' );
	await press( 'Start audit' );
	await expect( page.getByRole( 'status' ) ).toContainText(
		'The server could not be reached.'
	);
	await expect( march.getByRole( 'cell' ).first() ).toHaveText( '—' );

	await press( 'Pause' );
	await gate.reopen();
	await press( 'Resume' );
	await expect( page.getByRole( 'progressbar' ) ).toHaveAccessibleName(
		/^Finished/
	);
	await expect( march.getByRole( 'cell' ).nth( 1 ) ).toHaveText( '1' );

	await march.getByRole( 'link' ).click();
	await expect( page.getByText( 'The article says 14.' ) ).toBeVisible();
} );
