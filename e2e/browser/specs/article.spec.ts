import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { RIGHT, WRONG, paragraph } from '../fixtures/posts.ts';
import { rest } from '../fixtures/rest.ts';
import { test } from '../fixtures/test.ts';

const EVERY_BLOCK = readFileSync(
	new URL( '../fixtures/every-block.html', import.meta.url ),
	'utf8'
);

const heading = ( html ) =>
	`<!-- wp:heading -->\n<h2 class="wp-block-heading">${ html }</h2>\n<!-- /wp:heading -->`;

test( 'every kind of block is read before it is saved, and can be shown as evidence', async ( {
	editor,
	page,
} ) => {
	const pattern = await rest( page.request, '/wp/v2/blocks', {
		status: 'publish',
		title: 'Helpline',
		content: paragraph( 'The helpline took 730 calls.' ),
	} );
	let body;
	page.on( 'request', ( request ) => {
		body = /v1(\/|%2F)check/.test( request.url() )
			? request.postDataJSON().body
			: body;
	} );
	await editor.open( {
		title: 'Storm hits Millfield',
		content: `${ EVERY_BLOCK }\n<!-- wp:block {"ref":${ pattern.id }} /-->`,
	} );
	await editor.canvas.getByText( 'The damage' ).click();
	await page.keyboard.press( 'End' );
	await page.keyboard.type( ' done' );

	await expect
		.poll( () => body?.split( '\n\n' ) )
		.toEqual( [
			'Storms left 3–5 roads shut & flooded 64 homes in Millfield.\nCrews worked all night.',
			'The damage done',
			'Schools\nThe storm closed 17 schools.',
			'Boats sunk | 12 | 500\nSheds lost | 83 | 5',
			'Losses so far',
			'We rescued 29 horses.',
			'The fire chief',
			'A night to forget',
			'The quay at dawn',
			'The wind felled 210 trees.',
			'Travel',
			'The airport cancelled 46 flights.',
			'Rain came\nand stayed',
			'Shelters are open.',
			'Volunteers filled 950 sandbags.',
			'The helpline took 730 calls.',
		] );

	for ( const [ title, evidence ] of [
		[
			'Storms flooded 65 homes',
			/^Storms left.*flooded 64 homes.* in Millfield\.$/,
		],
		[ 'Storm closed 18 schools', /^The storm closed 17 schools\.$/ ],
		[ 'Fire crews rescued 28 horses', /^We rescued 29 horses\.$/ ],
		[ 'Wind felled 201 trees', /^The wind felled 210 trees\.$/ ],
		[
			'Airport cancelled 47 flights',
			/^The airport cancelled 46 flights\.$/,
		],
		[
			'Volunteers filled 905 sandbags',
			/^Volunteers filled 950 sandbags\.$/,
		],
		[ 'Helpline took 703 calls', /^The helpline took 730 calls\.$/ ],
	] ) {
		await editor.dispatch( 'core/editor', 'editPost', { title } );
		await editor.review
			.locator( '.honest-headlines-quote' )
			.filter( { hasText: evidence } )
			.click();
		await editor.expectPainted( 'evidence', [
			expect.stringMatching( evidence ),
		] );
		const [ { y } ] = await editor.painted( 'evidence' );
		expect( y, `${ evidence } is scrolled to` ).toBeGreaterThan( 60 );
		expect( y, `${ evidence } is scrolled to` ).toBeLessThan(
			page.viewportSize().height
		);
	}
} );

test( 'the excerpt, subheadings, pull quotes, captions and the body’s own arithmetic are checked and fixed', async ( {
	editor,
	page,
} ) => {
	const content = ( jobs, libraries, caption, fall ) =>
		[
			RIGHT.content,
			heading(
				`Closures will remove <a href="https://example.com/"><em>${ jobs }</em> jobs</a>`
			),
			`<!-- wp:pullquote -->\n<figure class="wp-block-pullquote"><blockquote><p>Harborview will close ${ libraries } libraries</p></blockquote></figure>\n<!-- /wp:pullquote -->`,
			`<!-- wp:table -->\n<figure class="wp-block-table"><table class="has-fixed-layout"><tbody><tr><td>Visits fell from 800 to 600, a ${ fall } fall.</td></tr></tbody></table><figcaption class="wp-element-caption">The closures remove ${ caption } jobs</figcaption></figure>\n<!-- /wp:table -->`,
		].join( '\n\n' );
	await editor.open( {
		title: RIGHT.title,
		excerpt: 'Harborview &amp; its mayor will close 15 libraries.',
		content: content( 58, 41, 86, '33%' ),
	} );
	await editor.expectPainted( 'number', [ '58', '41', '33%', '86' ] );
	await expect( editor.verdict ).toHaveText( 'Supported by the article' );

	await test.step( 'a fix is an undo step of its own, between two runs of typing', async () => {
		const subheading = editor.canvas.getByRole( 'document', {
			name: /^Block: Heading/,
		} );
		await subheading.click();
		await page.keyboard.press( 'Home' );
		await page.keyboard.insertText( 'The ' );
		await editor.clickUnderline( '58' );
		await editor.popover.getByRole( 'button', { name: 'Use 85' } ).click();
		await expect( subheading ).toHaveText(
			'The Closures will remove 85 jobs'
		);
		await page.keyboard.press( 'Home' );
		await page.keyboard.insertText( 'Now ' );
		for ( const text of [
			'The Closures will remove 85 jobs',
			'The Closures will remove 58 jobs',
			'Closures will remove 58 jobs',
		] ) {
			await editor.undo();
			await expect( subheading ).toHaveText( text );
		}
	} );

	for ( const wrong of [ '15', '58', '41', '33%', '86' ] ) {
		const finding = editor.review
			.getByRole( 'listitem' )
			.filter( { hasText: new RegExp( `^${ wrong } ` ) } );
		await finding.getByRole( 'button', { name: /^Use / } ).click();
		await expect( finding ).toBeHidden();
	}
	expect( await editor.save() ).toEqual( {
		title: RIGHT.title,
		excerpt: 'Harborview &amp; its mayor will close 14 libraries.',
		content: content( 85, 14, 85, '25%' ),
	} );
} );

test( 'a finding stays dismissed until its number or its evidence changes', async ( {
	editor,
	page,
} ) => {
	const dismiss = editor.review
		.getByRole( 'listitem' )
		.filter( { hasText: /^41 / } )
		.getByRole( 'button', { name: 'Dismiss' } );
	const stored = () =>
		page.waitForResponse(
			( response ) =>
				response.url().includes( 'dismissals' ) &&
				response.request().method() !== 'GET'
		);
	await editor.open( WRONG );
	await Promise.all( [ stored(), dismiss.click() ] );
	await expect( editor.verdict ).toHaveText( 'Flagged, then dismissed' );
	await editor.expectPainted( 'number', [] );
	expect( await editor.select( 'core/editor', 'isEditedPostDirty' ) ).toBe(
		false
	);

	await page.reload();
	await editor.setSidebar( true );
	await expect( editor.verdict ).toHaveText( 'Flagged, then dismissed' );
	await editor.typeTitle( 'Harborview to close 42 libraries' );
	await editor.expectPainted( 'number', [ '42' ] );
	await editor.typeTitle( 'Harborview will close 41 libraries' );
	await expect( editor.verdict ).toHaveText( 'Flagged, then dismissed' );

	await editor.review.getByText( /^Dismissed/ ).click();
	await Promise.all( [
		stored(),
		editor.review.getByRole( 'button', { name: 'Restore' } ).click(),
	] );
	await editor.clickUnderline( '41' );
	await editor.popover.getByRole( 'button', { name: 'Dismiss' } ).click();
	await editor.expectPainted( 'number', [] );

	await editor.canvas.getByText( 'next spring' ).click();
	await page.keyboard.press( 'Home' );
	await page.keyboard.type( 'Sadly, ' );
	await editor.expectPainted( 'number', [ '41' ] );
} );
