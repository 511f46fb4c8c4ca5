import { expect } from '@playwright/test';
import { CLICK_TESTS, archiveOf } from '../fixtures/archive.ts';
import { HouseScreen } from '../fixtures/house-screen.ts';
import { RIGHT, paragraph, sample } from '../fixtures/posts.ts';
import { rest } from '../fixtures/rest.ts';
import { test } from '../fixtures/test.ts';

test( 'an administrator imports posts, trains a model, promotes it, gets suggestions from it, and rolls back', async ( {
	page,
	editor,
}, info ) => {
	// A machine that has never trained installs PyTorch first.
	test.setTimeout( 3_600_000 );
	const screen = new HouseScreen( page );
	const { models, training, dialog, liveRow } = screen;

	await test.step( 'too few of the site’s own posts get a message that says how many are needed', async () => {
		const date = '2011-05-06T09:00:00';
		const name = 'Arts & Books, 图书';
		const section = await rest< { id: number } >(
			page.request,
			'/wp/v2/categories',
			{ name }
		);
		const post = {
			categories: [ section.id ],
			...RIGHT,
			content:
				RIGHT.content +
				paragraph(
					'Readers can still order books by post, and a van will call at each of the outlying villages once a week.'
				),
			date,
		};
		const { id } = await rest< { id: number } >(
			page.request,
			'/wp/v2/posts',
			{ ...post, status: 'publish' }
		);
		await rest(
			page.request,
			`/honest-headlines/v1/posts/${ id }/feedback`,
			{
				shown: [ 'Why Harborview is closing its libraries' ],
				applied: 'Harborview will close 14 libraries',
			}
		);
		await rest( page.request, '/wp/v2/posts', {
			...post,
			status: 'private',
		} );

		await screen.open();
		await expect( models ).toContainText(
			'This site uses the default model.'
		);
		await page.getByLabel( 'Last day' ).fill( '2011-12-31' );
		await page.getByRole( 'combobox', { name: 'Sections' } ).fill( 'Arts' );
		await page.getByRole( 'option', { name } ).click();
		await expect( training ).toContainText(
			'Posts chosen: 1. Private or password-protected, and left out: 1.'
		);
		await screen.review();
		await expect( training ).toContainText(
			'Too few posts: 1 of 1 can be used, and training needs 40.'
		);
		await expect( screen.button( 'Start training' ) ).toBeHidden();
	} );

	await test.step( 'an archive is reviewed, with the reason for each drop', async () => {
		await page.getByLabel( 'Last day' ).clear();
		await page.getByLabel( 'A file' ).check();
		await screen.choose(
			screen.button( 'Choose a file' ),
			archiveOf( 50 )
		);
		await screen.review();
		await expect( training ).toContainText( /Posts kept: \d+ of 53/ );
		for ( const name of [
			'Duplicate 1',
			'Too short 1',
			'Private, or not published 1',
		] ) {
			await expect( training.getByRole( 'row', { name } ) ).toBeVisible();
		}
		await expect( training ).not.toContainText( 'for the staff alone' );
	} );

	await test.step( 'a job can be cancelled', async () => {
		await screen.start( 30 );
		await screen.button( 'Cancel training' ).click();
		await screen.button( 'Cancel training', dialog ).click();
		await expect( training ).toContainText(
			'The last training was cancelled.'
		);
	} );

	await test.step( 'a job outlasts a reload, and ends in a report', async () => {
		await screen.review();
		await screen.choose(
			screen.button(
				'Choose a file',
				page.getByRole( 'group', { name: 'Click tests' } )
			),
			CLICK_TESTS
		);
		await screen.start( 0.5 );
		await page.reload();
		const outcome = training.getByText( /^Training (has finished|failed)/ );
		const curve = training.getByRole( 'figure' );
		await expect( curve.or( outcome ).first() ).toBeVisible( {
			timeout: 0,
		} );
		await expect( training ).toContainText( /Loss: from [\d.]+ to [\d.]+/ );
		await expect( training ).toContainText( /minutes? left|Finishing…/ );
		await expect( outcome ).toBeVisible( { timeout: 0 } );
		await expect( training ).toContainText( 'Training has finished.' );
		await expect( liveRow ).toContainText( 'Default model' );

		await screen.button( 'See the report' ).click();
		await expect(
			dialog.getByRole( 'row', { name: /^Faithfulness .*\d+% to \d+%/ } )
		).toBeVisible();
		await dialog.getByRole( 'tab', { name: 'Examples' } ).click();
		await expect( dialog.getByRole( 'rowheader' ).first() ).toHaveText(
			/\w/
		);
		await dialog.getByRole( 'tab', { name: 'Model card' } ).click();
		await expect( dialog ).toContainText( 'English suggestions' );
		await expect( dialog ).toContainText(
			/Editors’ choices: [1-9].*Click tests: 1\./
		);
	} );
	const model = await dialog.getByRole( 'heading' ).innerText();

	await test.step( 'it is promoted, with the override if it measured less faithful', async () => {
		const promote = screen.button( 'Promote', dialog );
		// So short a run is measured on very few posts, and can come out either way.
		for ( const override of await dialog
			.getByLabel( 'although it is less faithful' )
			.all() ) {
			await expect( promote ).toBeDisabled();
			await override.check();
		}
		await promote.click();
		await expect( dialog ).toBeHidden( { timeout: 300_000 } );
		await expect( liveRow ).toContainText( model );
	} );

	await test.step( 'the editor gets its suggestions, and its choice is recorded', async () => {
		await editor.open( sample( 'harborview-libraries' ) );
		await editor.suggest( 'Suggest' );
		await expect( editor.suggestions ).toContainText( `Model: ${ model }` );
		await expect( editor.review ).toContainText( `Model: ${ model }` );

		const card = editor.cards.filter( { hasNotText: 'In use' } ).first();
		const applied = await card.getByRole( 'heading' ).innerText();
		const answer = page.waitForResponse(
			( response ) =>
				/feedback/.test( response.url() ) &&
				response.request().postDataJSON()?.applied === applied
		);
		await screen.button( 'Use', card ).click();
		expect( await ( await answer ).json() ).toEqual( { recorded: true } );
		await editor.save();
	} );

	await test.step( 'one click rolls back', async () => {
		await screen.open();
		await screen.button( 'Roll back to the default model' ).click();
		await expect( liveRow ).toContainText( 'Default model' );
		await editor.reopen();
		await expect( editor.review ).toContainText( 'Default model' );
	} );

	await test.step( 'an exported model comes back with its card', async () => {
		await screen.open();
		const file = info.outputPath( 'model.tar.gz' );
		const download = page.waitForEvent( 'download' );
		await screen.pickFromMenu( 'Export' );
		await ( await download ).saveAs( file );

		await screen.pickFromMenu( 'Delete' );
		await screen.button( 'Delete model', dialog ).click();
		await expect( models ).toContainText( 'It has no house model yet.' );

		await screen.choose( screen.button( 'Import a model' ), file );
		await expect( models ).toContainText( model, { timeout: 300_000 } );
		await screen.button( 'Report' ).click();
		await dialog.getByRole( 'tab', { name: 'Model card' } ).click();
		await expect( dialog.getByRole( 'definition' ).last() ).toContainText(
			'admin'
		);
	} );
} );
