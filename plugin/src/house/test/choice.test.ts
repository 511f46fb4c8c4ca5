import { expect, test } from 'vitest';
import { filterOf } from '../choice.ts';

const choice = {
	types: [ 'post', 'page' ],
	sections: [ 7 ],
	fileTypes: 'story, review',
	fileSections: [ 'Arts' ],
	from: '2020-01-01',
	to: '',
	language: '',
};

test.each( [
	[ 'site', 'old.xml', [ 'post', 'page' ], [ 'Sport › Rowing' ] ],
	[ 'file', 'old.xml', [ 'story', 'review' ], [ 'Arts' ] ],
	[ 'file', 'old.csv', undefined, [ 'Arts' ] ],
] )(
	'only the fields on show count: %s, %s',
	( source, name, types, sections ) => {
		const known = [ { id: 7, name: 'Sport › Rowing' } ];
		expect(
			filterOf( { ...choice, source, file: { name } }, known )
		).toEqual( { types, sections, from: '2020-01-01' } );
	}
);
