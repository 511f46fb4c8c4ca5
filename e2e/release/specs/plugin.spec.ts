import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Editor } from '../../browser/fixtures/editor.ts';
import { RIGHT, WRONG } from '../../browser/fixtures/posts.ts';
import { run } from '../../site/process/child.ts';
import { test } from '../fixtures/test.ts';

const SCREENS = {
	'admin.php?page=honest-headlines-queue': 'Open findings',
	'admin.php?page=honest-headlines-audit': 'audit',
	'tools.php?page=honest-headlines-house': 'training token',
};

test.use( { baseURL: ( { site }, provide ) => provide( site.url ) } );

test( 'the zip is uploaded to a clean WordPress, works with the installed server, and is deleted', async ( {
	page,
	site,
	release,
	installed,
	serverUrl,
} ) => {
	const faults = [];
	page.on( 'pageerror', ( { stack = '' } ) => {
		if ( stack.includes( 'plugins/honest-headlines' ) ) {
			faults.push( stack );
		}
	} );
	page.on( 'response', ( response ) => {
		if (
			response.url().includes( 'plugins/honest-headlines' ) &&
			response.status() >= 400
		) {
			faults.push( response.url() );
		}
	} );
	page.on( 'dialog', ( dialog ) => dialog.accept() );

	await test.step( 'upload and activate', async () => {
		await page.request.post( '/wp-login.php', {
			form: { log: site.username, pwd: site.password },
			maxRedirects: 0,
		} );
		expect( existsSync( site.plugin ) ).toBe( false );
		await page.goto( '/wp-admin/plugin-install.php?tab=upload' );
		await page.getByLabel( 'Plugin zip file' ).setInputFiles( release.zip );
		await page.getByRole( 'button', { name: 'Install Now' } ).click();
		await page.getByRole( 'link', { name: 'Activate Plugin' } ).click();
		await expect( page.getByText( 'Plugin activated.' ) ).toBeVisible();
	} );

	await test.step( 'connect', async () => {
		await page.goto(
			'/wp-admin/options-general.php?page=honest-headlines'
		);
		await page.getByLabel( 'Server address' ).fill( serverUrl );
		await page
			.getByLabel( 'Token', { exact: true } )
			.fill( await installed.run( 'token' ) );
		await page.getByRole( 'button', { name: 'Save Changes' } ).click();
		await expect( page.getByText( 'Connected.' ) ).toBeVisible();
	} );

	await test.step( 'check and suggest', async () => {
		const editor = new Editor( page );
		await editor.open( WRONG );
		await editor.expectPainted( 'number', [ '41' ] );
		await editor.suggest( 'Suggest' );
		await expect( editor.cards.first() ).toContainText(
			/librar|Harborview/i
		);
		await editor.typeTitle( RIGHT.title );
		await expect( editor.verdict ).toHaveText( 'Supported by the article' );
	} );

	await test.step( 'open the other screens', async () => {
		for ( const [ path, text ] of Object.entries( SCREENS ) ) {
			const response = await page.goto( `/wp-admin/${ path }` );
			expect( response.status() ).toBe( 200 );
			await expect( page.locator( '#wpbody-content' ) ).toContainText(
				text,
				{ ignoreCase: true }
			);
		}
	} );

	await test.step( 'find the translations', async () => {
		const translated = await run(
			[
				'php',
				'-r',
				`require 'wp-load.php';
				add_filter( 'pre_determine_locale', fn () => 'zh_CN' );
				unload_textdomain( 'honest-headlines', true );
				wp_register_script( 'editor-probe', plugins_url( 'honest-headlines/build/editor.js' ) );
				echo json_encode( array(
					__( 'Server address', 'honest-headlines' ),
					json_decode( load_script_textdomain( 'editor-probe', 'honest-headlines', WP_PLUGIN_DIR . '/honest-headlines/languages' ), true )['locale_data']['messages']['Not checked'][0],
				) );`,
			],
			{ cwd: site.wordpress }
		);
		const chinese = expect.stringMatching( /^\p{Script=Han}+$/u );
		expect( JSON.parse( translated ) ).toEqual( [ chinese, chinese ] );
	} );

	await test.step( 'deactivate and delete', async () => {
		await page.goto( '/wp-admin/plugins.php' );
		await page.getByLabel( 'Deactivate Honest Headlines' ).click();
		await page.getByLabel( 'Delete Honest Headlines' ).click();
		await expect( page.locator( '.plugin-deleted-tr' ) ).toContainText(
			'Honest Headlines'
		);
		expect( existsSync( site.plugin ) ).toBe( false );
	} );

	expect( faults ).toEqual( [] );
	const log = await readFile( join( site.data, 'debug.log' ), 'utf8' ).catch(
		() => ''
	);
	expect( log ).not.toMatch( /honest.?headlines/i );
} );
