// @vitest-environment jsdom
import { expect, test } from 'vitest';
import readings from '../../../../tests/support/readings.json';
import { readMarkup } from '../markup.ts';

test.each( readings )(
	'the editor reads $name as PHP does',
	( { html, text, asides } ) => {
		const reading = readMarkup( html );
		expect( reading.text ).toBe( text );
		expect(
			reading.asides.map( ( { start, end } ) => text.slice( start, end ) )
		).toEqual( asides );
	}
);
