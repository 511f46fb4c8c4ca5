import { expect } from '@playwright/test';
import { RIGHT, WRONG, paragraph } from '../fixtures/posts.ts';
import { test } from '../fixtures/test.ts';

test( 'marks and evidence leave the post clean, through the code editor and back', async ( {
	editor,
	page,
} ) => {
	await editor.open( WRONG );
	await editor.expectPainted( 'number', [ '41' ] );
	await editor.review.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', [
		expect.stringContaining( '14' ),
	] );
	expect( await editor.select( 'core/editor', 'isEditedPostDirty' ) ).toBe(
		false
	);
	expect( await editor.select( 'core/editor', 'hasEditorUndo' ) ).toBe(
		false
	);

	await editor.dispatch( 'core/editor', 'switchEditorMode', 'text' );
	const code = page.getByRole( 'textbox', { name: 'Type text or HTML' } );
	await expect( code ).toHaveValue( WRONG.content );
	await code.fill(
		paragraph( 'Harborview will close 15 libraries next spring.' )
	);
	await expect(
		editor.review.getByRole( 'button', { name: 'Use 15' } )
	).toBeVisible();

	await editor.dispatch( 'core/editor', 'switchEditorMode', 'visual' );
	await editor.expectPainted( 'number', [ '41' ] );
	await editor.review.locator( '.honest-headlines-quote' ).click();
	await editor.expectPainted( 'evidence', [
		'Harborview will close 15 libraries next spring.',
	] );
} );

test( 'with the sidebar closed, a wrong number is underlined, announced and fixed in place, and the caret stays', async ( {
	editor,
	page,
} ) => {
	await editor.open( RIGHT, { sidebar: false } );
	await editor.typeTitle( 'Harborview to close 41 libraries' );
	await page.keyboard.press( 'Home' );
	await editor.expectPainted( 'number', [ '41' ] );
	await expect( page.locator( '#a11y-speak-polite' ) ).toContainText(
		/Needs a look.*41.*14/
	);
	await expect(
		editor.toggle.locator( '.honest-headlines-dot' )
	).toBeVisible();
	await page.keyboard.type( 'Now ' );
	await expect( editor.title ).toHaveText(
		'Now Harborview to close 41 libraries'
	);

	await editor.clickUnderline( '41' );
	await expect( editor.popover ).toContainText( 'will close 14 libraries' );
	const [ mark ] = await editor.painted( 'number' );
	const box = await editor.popover.boundingBox();
	expect( Math.hypot( box.x - mark.x, box.y - mark.y ) ).toBeLessThan( 100 );
	await page.keyboard.press( 'Escape' );
	await expect( editor.popover ).toBeHidden();

	await editor.clickUnderline( '41' );
	await editor.popover.getByRole( 'button', { name: 'Use 14' } ).click();
	await expect( editor.title ).toHaveText(
		'Now Harborview to close 14 libraries'
	);
	await expect( editor.title ).toBeFocused();
	await editor.expectPainted( 'number', [] );
	await editor.undo();
	await expect( editor.title ).toHaveText(
		'Now Harborview to close 41 libraries'
	);
} );

test( 'entities, emoji and formatting in a title keep their places, and the keyboard can fix it', async ( {
	editor,
	page,
} ) => {
	const title =
		'📚 Q&amp;A &lt;live&gt;: Harborview&#8217;s plan to close <em>41</em> libraries';
	await editor.open( { ...WRONG, title } );
	await editor.expectPainted( 'number', [ '41' ] );

	const fix = editor.review.getByRole( 'button', { name: 'Use 14' } );
	await expect( fix ).toBeEnabled();
	await editor.review.getByRole( 'button', { name: 'Dismiss' } ).focus();
	await page.keyboard.press( 'Shift+Tab' );
	await expect( fix ).toBeFocused();
	await page.keyboard.press( 'Enter' );
	await expect( editor.review ).toBeFocused();
	expect( ( await editor.save() ).title ).toBe(
		'📚 Q&amp;A &lt;live&gt;: Harborview’s plan to close <em>14</em> libraries'
	);
} );

test( 'with the template shown, the title block is marked and the post alone is read', async ( {
	editor,
	page,
} ) => {
	await editor.open( WRONG );
	await editor.dispatch(
		'core/editor',
		'setRenderingMode',
		'template-locked'
	);
	await expect(
		editor.canvas.locator( '[data-type="core/post-title"]' ).first()
	).toHaveText( WRONG.title );
	await editor.expectPainted( 'number', [ '41' ] );
	await editor.review.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', [
		expect.stringContaining( '14' ),
	] );

	const sent = page.waitForRequest(
		( request ) =>
			!! request
				.postData()
				?.includes( '"headline":"Harborview to close 14' )
	);
	await editor.review.getByRole( 'button', { name: 'Use 14' } ).click();
	expect( ( await sent ).postDataJSON().body ).toMatch(
		/^Harborview will[^]*85 jobs\.$/
	);
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );
} );

test( 'the title can be fixed while the blocks keep changing', async ( {
	editor,
	page,
} ) => {
	await editor.open( WRONG );
	await editor.expectPainted( 'number', [ '41' ] );
	await page.evaluate( () => {
		const { blocks, data } = window.wp;
		const separator = blocks.createBlock( 'core/separator' );
		const { insertBlock, updateBlockAttributes } =
			data.dispatch( 'core/block-editor' );
		insertBlock( separator, undefined, undefined, false );
		let count = 0;
		setInterval(
			() =>
				updateBlockAttributes( separator.clientId, {
					anchor: `line-${ count++ }`,
				} ),
			200
		);
	} );
	await editor.review.getByRole( 'button', { name: 'Use 14' } ).click();
	expect(
		await editor.select( 'core/editor', 'getEditedPostAttribute', 'title' )
	).toBe( RIGHT.title );
} );

test( 'an old block type, which takes the editor out of its frame on 6.8, does not lose the marks', async ( {
	editor,
	page,
	version,
} ) => {
	await editor.open( WRONG );
	await page.evaluate( () => {
		window.wp.blocks.registerBlockType( 'example/old', {
			apiVersion: 1,
			title: 'Old',
			edit: () => null,
		} );
	} );
	await expect( page.locator( '[name="editor-canvas"]' ) ).toHaveCount(
		version === '6.8' ? 0 : 1
	);
	await editor.clickUnderline( '41' );
	await editor.popover.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', [
		expect.stringContaining( '14' ),
	] );
	await editor.popover.getByRole( 'button', { name: 'Use 14' } ).click();
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );
} );

test( 'a Chinese title is checked and fixed', async ( { editor } ) => {
	await editor.open( {
		title: '青嶼渡輪票價調漲52%',
		content: paragraph(
			'青嶼縣政府週三宣布，渡輪票價明年起調漲，漲幅25%。'
		),
	} );
	await editor.expectPainted( 'number', [ '52%' ] );
	await editor.review.locator( '.honest-headlines-quote' ).first().click();
	await editor.expectPainted( 'evidence', [
		expect.stringContaining( '漲幅25%' ),
	] );
	await editor.review.getByRole( 'button', { name: 'Use 25%' } ).click();
	await expect( editor.title ).toHaveText( '青嶼渡輪票價調漲25%' );
} );

test( 'a claim needs support, a teaser needs a payoff, and an empty title is not judged', async ( {
	editor,
	page,
} ) => {
	await editor.open( {
		...WRONG,
		title: 'Harborview mayor arrested for bribery',
	} );
	await expect( editor.review ).toContainText(
		'Not supported by the article'
	);

	await editor.typeTitle( 'Why Harborview is closing its libraries' );
	await editor.review
		.getByRole( 'button', { name: /^Pays off in paragraph \d+$/ } )
		.click();
	await editor.expectPainted( 'evidence', [ expect.stringMatching( /\w/ ) ] );

	await editor.title.click();
	await page.keyboard.press( 'ControlOrMeta+a' );
	await page.keyboard.press( 'Backspace' );
	await expect( editor.verdict ).toHaveText(
		'Add a title to have it checked'
	);
} );

test( 'a name spelled almost like the article’s is underlined, and fixed in one click', async ( {
	editor,
} ) => {
	const sentence = 'Mayor Alan Smith will close the libraries next spring.';
	await editor.open( {
		title: 'Mayor Alan Smyth will close the libraries',
		content: paragraph( sentence ),
	} );
	await expect( editor.review ).toContainText(
		'The article spells it “Smith”.'
	);
	await editor.clickUnderline( 'Smyth', 'words' );
	await editor.popover.getByRole( 'button', { name: sentence } ).click();
	await editor.expectPainted( 'evidence', [ sentence ] );
	await editor.popover.getByRole( 'button', { name: 'Use Smith' } ).click();
	await expect( editor.title ).toHaveText(
		'Mayor Alan Smith will close the libraries'
	);
	await editor.expectPainted( 'words', [] );
} );

test( 'French is not checked, and is not flagged', async ( { editor } ) => {
	await editor.open( {
		title: 'La ville ferme quatorze bibliothèques',
		content: paragraph(
			'Le conseil municipal a décidé mardi de fermer quatorze bibliothèques au printemps prochain, parce que la ville ne peut plus payer leur entretien. Les habitants des quartiers concernés ont promis de se battre.'
		),
	} );
	await expect( editor.verdict ).toHaveText( 'Not checked' );
	await expect( editor.review ).toContainText( 'Only English and Chinese' );
} );
