import { expect } from '@playwright/test';
import { SUGGEST } from '../fixtures/editor.ts';
import { sample } from '../fixtures/posts.ts';
import { test } from '../fixtures/test.ts';

const POST = sample( 'harborview-libraries' );
const anySentence = expect.arrayContaining( [ expect.stringMatching( /\w/ ) ] );

test( 'an editor uses a suggestion, types a wrong number, sees why, and saves clean content', async ( {
	editor,
} ) => {
	await editor.open( POST );
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );
	await editor.suggest( 'Suggest' );
	await expect( editor.suggestions ).toContainText(
		'They do not predict clicks.'
	);

	const card = editor.cards.filter( { hasNotText: 'In use' } ).first();
	const headline = await card.getByRole( 'heading' ).innerText();
	await expect( card ).toContainText( /Plain|Number|Teaser/ );
	await card.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', anySentence );

	await test.step( 'using one is one undo step', async () => {
		await card.getByRole( 'button', { name: 'Use', exact: true } ).click();
		await expect( editor.title ).toHaveText( headline );
		await editor.undo();
		await expect( editor.title ).toHaveText( POST.title );
		await editor.page.getByRole( 'button', { name: 'Redo' } ).click();
		await expect( editor.title ).toHaveText( headline );
		await expect( editor.verdict ).toHaveText( 'Supported by the article' );
	} );

	await editor.typeTitle( 'Harborview to close 41 libraries' );
	await editor.expectPainted( 'number', [ '41' ] );
	await expect(
		editor.review.getByRole( 'button', { name: 'Use 14' } )
	).toBeVisible();
	await editor.review
		.getByRole( 'button', { name: '41 The article says 14.' } )
		.click();
	await editor.expectPainted(
		'evidence',
		expect.arrayContaining( [
			expect.stringContaining( 'will close 14 of its 52' ),
		] )
	);

	expect( await editor.save() ).toMatchObject( {
		title: 'Harborview to close 41 libraries',
		content: POST.content,
	} );
} );

test( 'suggestions can be limited, pinned, edited, added to and taken back', async ( {
	editor,
	page,
} ) => {
	const headlines = editor.cards.getByRole( 'heading' );
	const card = editor.cards.first();
	const button = ( name ) =>
		card.getByRole( 'button', { name, exact: true } );
	const teasers = page.getByLabel( 'Include teasers' );
	await editor.open( POST );

	await test.step( 'a reworked title keeps to the limit, without teasers', async () => {
		await page.getByLabel( 'Max characters' ).fill( '70' );
		await teasers.uncheck();
		const sent = page.waitForRequest( SUGGEST );
		await editor.suggest( 'Rework title' );
		expect( ( await sent ).postDataJSON() ).toMatchObject( {
			headline: POST.title,
			maxLength: 70,
			styles: [ 'plain', 'number' ],
		} );
		await expect( card ).toBeVisible();
		for ( const headline of await headlines.allInnerTexts() ) {
			expect( headline.length ).toBeLessThanOrEqual( 70 );
		}
	} );

	await test.step( 'more are asked for without the ones already seen, and can be stopped', async () => {
		const seen = await headlines.allInnerTexts();
		// Left unanswered, or the run could end before it is stopped.
		await page.route( SUGGEST, () => {}, { times: 1 } );
		const sent = page.waitForRequest( SUGGEST );
		const aborted = page.waitForEvent( 'requestfailed', ( request ) =>
			SUGGEST.test( request.url() )
		);
		await page.getByRole( 'button', { name: 'Suggest more' } ).click();
		expect( ( await sent ).postDataJSON().exclude ).toEqual( seen );
		await page.getByRole( 'button', { name: 'Stop' } ).click();
		await aborted;
		await expect(
			page.getByRole( 'button', { name: 'Suggest more' } )
		).toBeEnabled();
		await expect( headlines ).toHaveText( seen );
	} );

	const edited = 'Harborview & <b> to close 41 libraries';
	await test.step( 'an edited one is checked again', async () => {
		await button( 'Edit' ).click();
		await expect( card.getByRole( 'textbox' ) ).toBeFocused();
		await card.getByRole( 'textbox' ).fill( edited );
		await page.keyboard.press( 'Enter' );
		await expect( button( 'Edit' ) ).toBeFocused();
		await expect( card ).toContainText( /Needs a look.*41.*14/ );
	} );

	await test.step( 'using one moves no card under the pointer', async () => {
		await button( 'Pin' ).click();
		const before = await card.boundingBox();
		await button( 'Use' ).click();
		await expect( editor.title ).toHaveText( edited );
		await expect( editor.verdict ).toHaveText( 'Needs a look' );
		expect( await card.boundingBox() ).toEqual( before );
	} );

	await test.step( 'the pin, the original and the switch outlast the sidebar and the page', async () => {
		await editor.setSidebar( false );
		await editor.setSidebar( true );
		await expect( button( 'Pin' ) ).toHaveAttribute(
			'aria-pressed',
			'true'
		);
		await editor.save();
		await page.reload();
		await editor.setSidebar( true );
		await expect( headlines ).toHaveText( [ edited ] );
		await expect( card ).toContainText( 'Needs a look' );
		await page.getByRole( 'button', { name: 'Back to original' } ).click();
		await expect( editor.title ).toHaveText( POST.title );
		await expect( teasers ).not.toBeChecked();
		await teasers.check();
	} );
} );

test( 'a Chinese article gets Chinese suggestions', async ( { editor } ) => {
	await editor.open( sample( 'chinese-simplified' ) );
	await editor.suggest( 'Suggest' );
	await expect( editor.cards.first().getByRole( 'heading' ) ).toHaveText(
		/\p{sc=Han}{4}/u
	);
	await editor.cards
		.first()
		.locator( '.honest-headlines-quote' )
		.first()
		.click();
	await editor.expectPainted( 'evidence', [
		expect.stringMatching( /\p{sc=Han}/u ),
	] );
} );
