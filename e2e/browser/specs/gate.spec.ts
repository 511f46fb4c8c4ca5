import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { connectSite } from '../../site/connect-site.ts';
import { Editor } from '../fixtures/editor.ts';
import { sharedServer } from '../fixtures/global-setup.ts';
import { RIGHT, WRONG } from '../fixtures/posts.ts';
import { rest } from '../fixtures/rest.ts';
import { test } from '../fixtures/test.ts';

test.afterEach( ( { site } ) =>
	connectSite( site, sharedServer(), { gate: {} } )
);

test( 'the gate holds a wrong number, explains itself, and lets drafts save', async ( {
	editor,
	page,
	site,
} ) => {
	await connectSite( site, sharedServer(), { gate: { number: 'require' } } );
	await editor.open( {
		...RIGHT,
		title: `${ WRONG.title } &lt;b&gt;now&lt;/b&gt;`,
	} );
	const stored = async () => {
		const { status, title } = await rest(
			page.request,
			`/wp/v2/posts/${ editor.postId }`
		);
		return [ status, title.raw ];
	};
	const top = page.getByRole( 'region', { name: 'Editor top bar' } );
	const panel = page.getByRole( 'region', { name: 'Editor publish' } );
	const press = ( region, name ) =>
		region.getByRole( 'button', { name, exact: true } ).click();
	const notice = page.locator( '.components-notice.is-error' );

	await press( top, 'Publish' );
	await expect( panel ).toContainText( 'Held until you correct this' );
	await expect( panel ).toContainText( 'The article says 14' );
	await expect( panel.locator( 'b' ) ).toHaveCount( 0 );
	await press( panel, 'Publish' );
	await expect( notice ).toContainText( 'held for the fact-check desk' );
	await press( panel, 'Cancel' );

	await editor.typeTitle( WRONG.title );
	await editor.save();
	expect( await stored() ).toEqual( [ 'draft', WRONG.title ] );

	await press( top, 'Publish' );
	await panel.getByLabel( 'Reason for overriding' ).fill( 'It is 41 now.' );
	await press( panel, 'Override' );
	await expect( panel ).toContainText( 'It can be published' );
	await press( panel, 'Publish' );
	await expect( panel ).toContainText( 'is now live' );
	await press( panel, 'Close panel' );

	const worse = WRONG.title.replace( '41', '44' );
	await editor.setSidebar( false );
	await editor.typeTitle( worse );
	await press( top, 'Save' );
	await expect( notice ).toContainText( 'Readers still see the earlier' );
	await expect( page.locator( '.honest-headlines-gate' ) ).toContainText(
		/Held until you correct this.*Headline44/
	);
	await expect( editor.title ).toHaveText( worse );
	expect( await stored() ).toEqual( [ 'publish', WRONG.title ] );

	await editor.typeTitle( 'Libraries to close' );
	await expect( page.locator( '.honest-headlines-gate' ) ).toContainText(
		'has not been through the gate yet'
	);
} );

test( 'a checker’s correction leaves a post live', async ( {
	colleague,
	page,
} ) => {
	const { id } = await rest( page.request, '/wp/v2/posts', {
		...WRONG,
		status: 'publish',
	} );
	const checker = await colleague(
		'Di Checker',
		'honest_headlines_fact_checker'
	);
	await checker.goto( `/wp-admin/post.php?post=${ id }&action=edit` );
	await new Editor( checker ).typeTitle( RIGHT.title );
	await checker.getByRole( 'button', { name: 'Save', exact: true } ).click();
	await expect
		.poll( () => rest( page.request, `/wp/v2/posts/${ id }` ) )
		.toMatchObject( { status: 'publish', title: { raw: RIGHT.title } } );
} );

test( 'PHP judges the very text that the editor checks', async ( {
	editor,
	page,
} ) => {
	const sent = page.waitForRequest( /v1(\/|%2F)check/ );
	await editor.open( {
		title: '3&ndash;5 roads <em>shut</em> 📚',
		excerpt: 'R&amp;D 图书馆',
		content: readFileSync(
			new URL( '../fixtures/every-block.html', import.meta.url ),
			'utf8'
		),
	} );
	const { headline, excerpt, body, asides } = ( await sent ).postDataJSON();
	const { hash } = await rest(
		page.request,
		`/honest-headlines/v1/posts/${ editor.postId }/gate`
	);
	expect( hash ).toBe(
		createHash( 'sha256' )
			.update( JSON.stringify( [ { headline, excerpt, body }, asides ] ) )
			.digest( 'hex' )
	);
} );
