import { expect, test } from 'vitest';
import { readDemoSettings } from '../demo-settings.ts';

test( 'an empty variable is an unset one', () => {
	expect(
		readDemoSettings( { HONEST_HEADLINES_DEMO_PORT: '' } )
	).toMatchObject( { version: '7.1', sitePort: undefined } );
} );

test.each( [
	[ 'HONEST_HEADLINES_DEMO_PORT', 'eighty', 'must be a number from' ],
	[ 'HONEST_HEADLINES_DEMO_SERVER_PORT', '70000', 'must be a number from' ],
	[ 'HONEST_HEADLINES_DEMO_VERSION', '5.0', 'must be 6.8 or 7.1' ],
] )( '%s=%s is refused by name', ( name, value, reason ) => {
	expect( () => readDemoSettings( { [ name ]: value } ) ).toThrow(
		`${ name } ${ reason }`
	);
} );
