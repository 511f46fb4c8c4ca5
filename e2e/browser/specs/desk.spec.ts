import { expect } from '@playwright/test';
import { connectSite } from '../../site/connect-site.ts';
import { Editor } from '../fixtures/editor.ts';
import { sharedServer } from '../fixtures/global-setup.ts';
import { RIGHT, WRONG, paragraph } from '../fixtures/posts.ts';
import { rest } from '../fixtures/rest.ts';
import { test } from '../fixtures/test.ts';

const MARKUP = '<img src=x><b>now</b>';
const HEADLINE = `${ WRONG.title } ${ MARKUP }`;
const MEMO = `The closures will remove 58 jobs, says ${ MARKUP }.`;

test.afterEach( ( { site } ) =>
	connectSite( site, sharedServer(), { gate: {} } )
);

const press = ( within, name ) =>
	within.getByRole( 'button', { name, exact: true } ).click();

async function expectMarkupAsText( page, within ) {
	await expect( within ).toContainText( MARKUP );
	await expect( page.locator( 'img[src="x"]' ) ).toHaveCount( 0 );
}

test( 'a flagged post goes from its author to a checker, and on to publication', async ( {
	colleague,
	page: chief,
	site,
} ) => {
	await connectSite( site, sharedServer(), {
		gate: { number: 'require', body_number: 'require' },
	} );
	const author = await colleague( 'Ana Writer', 'author' );
	const checker = await colleague(
		'Cy Checker',
		'honest_headlines_fact_checker'
	);
	const editor = new Editor( author );
	const publishPanel = author.getByRole( 'region', {
		name: 'Editor publish',
	} );
	const publish = async () => {
		await press(
			author.getByRole( 'region', { name: 'Editor top bar' } ),
			'Publish'
		);
		await press( publishPanel, 'Publish' );
	};
	const row = ( place, number ) =>
		checker.getByRole( 'row' ).filter( {
			has: checker
				.getByRole( 'rowheader' )
				.filter( { hasText: new RegExp( `^${ place }` ) } )
				.locator( `mark:text-is("${ number }")` ),
		} );
	const dialog = checker.getByRole( 'dialog' );
	const sources = checker.getByRole( 'region', { name: 'Sources' } );
	const desk = author.getByRole( 'region', { name: 'Fact-check desk' } );

	await test.step( 'the gate holds the author’s post', async () => {
		await editor.open( {
			title: HEADLINE.replaceAll( '<', '&lt;' ),
			content: `${ RIGHT.content }\n\n${ paragraph(
				'The mayor has served for 12 years and lives 7 miles away.'
			) }`,
		} );
		await publish();
		await expect(
			author.locator( '.components-notice.is-error' )
		).toContainText( 'held for the fact-check desk' );
	} );

	await test.step( 'the checker finds it in the queue, and adds sources', async () => {
		await checker.goto( '/wp-admin/admin.php?page=honest-headlines-queue' );
		await checker
			.getByRole( 'link', { name: HEADLINE, exact: true } )
			.click();
		await expect( row( 'Headline', 41 ) ).toContainText(
			'The article says 14.'
		);
		await expect( row( 'Body', 14 ) ).toContainText( 'Not checked' );

		await sources.locator( 'input[type=file]' ).setInputFiles( [
			{
				name: 'cuts.csv',
				mimeType: 'text/csv',
				buffer: Buffer.from(
					'City;Libraries closed\nHarborview;14\nEastport;22'
				),
			},
			{
				name: 'cut.pdf',
				mimeType: 'application/pdf',
				buffer: Buffer.from( '%PDF-1.4' ),
			},
		] );
		await expect( row( 'Body', 14 ) ).toContainText(
			'Harborview, Libraries closed: 14'
		);
		await expect( sources ).toContainText( 'cut.pdf: The PDF is damaged' );

		await press( sources, 'Paste text' );
		await dialog.getByLabel( 'Name' ).fill( `Memo ${ MARKUP }` );
		await dialog.getByLabel( 'Text' ).fill( MEMO );
		await press( dialog, 'Add source' );
		await expect( row( 'Body', 85 ) ).toContainText(
			`The source says 58.${ MEMO }`
		);
		await press( sources, `Memo ${ MARKUP }` );
		await expect( dialog ).toContainText( MEMO );
		await expectMarkupAsText( checker, dialog.getByRole( 'heading' ) );
		await checker.keyboard.press( 'Escape' );
		await expect( dialog ).toBeHidden();
	} );

	await test.step( 'the checker decides by keyboard, and is shown a colleague’s decision before replacing it', async () => {
		const { keyboard } = checker;
		const decide = async ( key, note, next ) => {
			await keyboard.press( key );
			await expect( dialog.getByLabel( 'Note' ) ).toBeFocused();
			await keyboard.type( `${ note }\n` );
			await expect( next ).toBeFocused();
		};
		await row( 'Body', 14 ).focus();
		await decide( 'v', '', row( 'Body', 85 ) );
		await decide( 'w', `See ${ MARKUP }`, row( 'Body', 12 ) );
		await decide( 'v', 'Rang his office.', row( 'Body', 7 ) );

		await keyboard.press( 'v' );
		await dialog.getByLabel( 'Note' ).fill( 'Measured it.' );
		const routes = `/honest-headlines/v1/posts/${ editor.postId }`;
		const { rows } = await rest( chief.request, `${ routes }/ledger` );
		await rest( chief.request, `${ routes }/decisions`, {
			key: rows.at( -1 ).key,
			decision: 'wrong',
			seen: 0,
			note: 'It is nine.',
		} );
		await keyboard.press( 'Enter' );
		await expect( dialog ).toContainText(
			/Somebody else has just decided.*It is nine\./
		);
		await keyboard.press( 'Enter' );
		await expect( row( 'Body', 7 ) ).toContainText(
			'VerifiedMeasured it.'
		);
		await expect( row( 'Body', 7 ) ).toBeFocused();
		await keyboard.press( 'ArrowUp' );
		await expect( row( 'Body', 12 ) ).toBeFocused();
		await expectMarkupAsText(
			checker,
			checker.getByRole( 'heading', { level: 2 } )
		);
		await press( checker, 'Send back to the writer' );
	} );

	await test.step( 'the author sees the decisions, corrects the post, and publishes it', async () => {
		await editor.reopen();
		await editor.expectPainted( 'number', [ '41', '85' ] );
		await editor.expectPainted( 'backed', [ '14', '12', '7' ] );
		await expect( desk ).toContainText(
			/cuts\.csv.*Rang his office\.Cy Checker.*Measured it/
		);
		await expectMarkupAsText( author, editor.review );
		await editor.clickUnderline( '85' );
		await press( editor.popover, 'Use 58' );
		await press( editor.review, 'Use 14' );
		await editor.expectPainted( 'backed', [ '14', '58', '12', '7' ] );

		await editor.canvas
			.getByText( 'The mayor has served' )
			.fill(
				'The mayor has served for 13 years and lives 7 miles away.'
			);
		await expect( desk ).not.toContainText( 'Rang his office.' );
		await expect( desk ).toContainText( 'Measured it.' );

		await publish();
		await expect( publishPanel ).toContainText( 'is now live' );
	} );

	await test.step( 'the record has every decision, and readers get no source', async () => {
		await checker.getByRole( 'link', { name: 'Its record' } ).click();
		const record = checker.getByRole( 'table' );
		for ( const words of [
			'cuts.csv',
			'Rang his office.',
			'It is nine.',
			'Measured it.',
		] ) {
			await expect( record ).toContainText( words );
		}
		await expectMarkupAsText( checker, record );
		const live = await (
			await fetch( `${ site.url }/?p=${ editor.postId }` )
		).text();
		expect( live ).toContain( 'will remove 58 jobs.' );
		expect( live ).not.toMatch( /Eastport|<img src=x/ );
	} );
} );
