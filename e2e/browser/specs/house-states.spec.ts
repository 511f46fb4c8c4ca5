import { expect } from '@playwright/test';
import { HouseScreen } from '../fixtures/house-screen.ts';
import { JOB, LESS_FAITHFUL, scriptHouse } from '../fixtures/scripted-house.ts';
import { test } from '../fixtures/test.ts';

test( 'a less faithful model is promoted only with the override, beside its figures', async ( {
	page,
} ) => {
	const screen = new HouseScreen( page );
	const { dialog } = screen;
	await scriptHouse( page, { models: [ LESS_FAITHFUL ] } );
	await screen.open();
	await screen.button( 'Promote' ).click();
	await expect(
		dialog.getByRole( 'row', { name: /^Likeness/ } )
	).toContainText( '+7 Better' );
	await expect(
		dialog.getByRole( 'row', { name: /^Faithfulness/ } )
	).toContainText( '-8 Worse' );
	await expect(
		dialog.getByRole( 'row', { name: /^Number/ } )
	).toContainText( 'Too close to call' );
	await dialog.getByRole( 'tab', { name: 'Examples' } ).click();
	await expect( dialog.getByRole( 'rowheader' ) ).toHaveText(
		'Ferry <b>fares</b> & tolls to rise'
	);

	const promote = screen.button( 'Promote', dialog );
	await expect( promote ).toBeDisabled();
	await dialog.getByLabel( 'although it is less faithful' ).check();
	const sent = page.waitForRequest( /promote/ );
	await promote.click();
	expect( ( await sent ).postDataJSON() ).toEqual( { override: true } );
	await expect( dialog ).toBeHidden();
} );

test( 'a job that is interrupted and then fails says what happened, and that the live model stands', async ( {
	page,
} ) => {
	const screen = new HouseScreen( page );
	const { training } = screen;
	const overview = await scriptHouse( page, { job: JOB } );
	await screen.open();
	await expect( training ).toContainText( 'About 18 minutes left' );
	await expect( training ).toContainText( 'Loss: from 2.90 to 2.10.' );
	await expect( screen.button( 'Review the posts' ) ).toBeHidden();

	overview.job = { ...JOB, state: 'interrupted' };
	await expect( training ).toContainText(
		'It will go on from where it last saved.'
	);

	const error = {
		code: 'disk_full',
		message: 'Training needs 0.7 GB, and 0.1 GB is free.',
	} as const;
	overview.job = { ...JOB, state: 'failed', error };
	await expect( training ).toContainText(
		'The live model has not changed. The server’s disk is full.'
	);
	await expect( training ).toContainText( error.message );
	await expect( screen.button( 'Review the posts' ) ).toBeVisible();
} );

test( 'a promotion that would give up the other language’s style says so first', async ( {
	page,
} ) => {
	const screen = new HouseScreen( page );
	const report = {
		...LESS_FAITHFUL.report,
		lessFaithful: false,
		warnings: [],
	};
	await scriptHouse( page, {
		live: LESS_FAITHFUL.id,
		models: [
			{
				...LESS_FAITHFUL,
				id: 'chinese',
				parts: [ 'generator-zh' ],
				report,
			},
			LESS_FAITHFUL,
		],
	} );
	await screen.open();
	await screen.button( 'Promote' ).first().click();
	await expect( screen.dialog ).toContainText(
		'the default model takes over English suggestions.'
	);
	await expect( screen.button( 'Promote', screen.dialog ) ).toBeEnabled();
} );
