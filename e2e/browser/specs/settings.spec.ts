import { expect } from '@playwright/test';
import { RIGHT } from '../fixtures/posts.ts';
import { sharedServer } from '../fixtures/global-setup.ts';
import { test } from '../fixtures/test.ts';

const SETTINGS = '/wp-admin/options-general.php?page=honest-headlines';

test( 'an administrator finds a wrong token, corrects it and tests the connection', async ( {
	editor,
	page,
	connect,
} ) => {
	const { url, token } = sharedServer();
	await connect( { url, token: 'a-token-from-another-server' } );
	await editor.open( RIGHT );
	await expect( editor.verdict ).toHaveText( 'Not checked' );
	await expect( editor.review ).toContainText( 'refused this site’s token' );

	await page.goto( SETTINGS );
	await expect( page.getByLabel( 'Server address' ) ).toHaveValue( url );
	await page.getByRole( 'button', { name: 'Test connection' } ).click();
	await expect( page.getByText( 'refused the token' ) ).toBeVisible();

	await page.getByLabel( 'Token', { exact: true } ).fill( token );
	await page.getByRole( 'button', { name: 'Save Changes' } ).click();
	await expect( page.getByText( 'Connected.' ) ).toBeVisible();
	await expect(
		page.getByRole( 'rowheader', { name: 'Device' } )
	).toBeVisible();
	await expect( page.getByLabel( 'Token', { exact: true } ) ).toBeEmpty();
} );

test( 'no response that the browser gets holds the token', async ( {
	editor,
	page,
} ) => {
	const responses = new Map();
	await page.route( '**/*', async ( route ) => {
		const response = await route.fetch( { timeout: 0 } );
		responses.set(
			decodeURIComponent( response.url() ),
			JSON.stringify( response.headers() ) + ( await response.text() )
		);
		await route.fulfill( { response } );
	} );
	await page.goto( SETTINGS );
	await page.getByRole( 'button', { name: 'Test connection' } ).click();
	await expect( page.getByText( 'Connected.' ) ).toBeVisible();
	await page.goto( '/wp-admin/options.php' );
	await editor.open( RIGHT );
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );
	await page.unrouteAll( { behavior: 'ignoreErrors' } );

	expect( [ ...responses.keys() ] ).toContainEqual(
		expect.stringContaining( 'v1/check' )
	);
	const { token } = sharedServer();
	expect(
		[ ...responses ]
			.filter( ( [ , text ] ) => text.includes( token ) )
			.map( ( [ url ] ) => url )
	).toEqual( [] );
} );
