import { setLocaleData } from '@wordpress/i18n';
import { expect, test, vi } from 'vitest';
import { REASONS } from '../../../../../server/src/faithfulness/messages.ts';
import {
	MESSAGES,
	SOURCE_MESSAGES,
	render,
} from '../../../../../server/src/numbers/messages.ts';
import { explanationOf } from '../explanation.ts';
import { REASON_TEMPLATES } from '../reason-templates.ts';
import { SOURCE_TEMPLATES } from '../source-templates.ts';
import { TEMPLATES } from '../templates.ts';

test( 'the plugin’s English is the server’s', () => {
	expect( TEMPLATES ).toEqual( MESSAGES );
	expect( SOURCE_TEMPLATES ).toEqual( SOURCE_MESSAGES );
	expect( REASON_TEMPLATES ).toEqual( REASONS );
	for ( const code of Object.keys( MESSAGES ) ) {
		const message = { code, args: [ '5%', '$1', '%s', '4' ] };
		expect( explanationOf( { message } ) ).toBe( render( message ) );
	}
} );

test.each( [ 'newer', 'constructor' ] )(
	'the unknown code "%s" falls back on the server’s sentence',
	( code ) => {
		expect(
			explanationOf( {
				message: { code, args: [] },
				explanation: 'New.',
			} )
		).toBe( 'New.' );
	}
);

test( 'a translation may reorder the figures', async () => {
	setLocaleData(
		{ [ MESSAGES.rounded ]: [ '%2$s 是 %1$s 的约数。' ] },
		'honest-headlines'
	);
	vi.resetModules();
	const translated = await import( '../explanation.ts' );
	expect(
		translated.explanationOf( {
			message: { code: 'rounded', args: [ '5,981', '6K' ] },
		} )
	).toBe( '6K 是 5,981 的约数。' );
} );

test( 'no code has two meanings', () => {
	expect(
		Object.keys( REASONS ).filter( ( code ) => code in MESSAGES )
	).toEqual( [] );
} );
