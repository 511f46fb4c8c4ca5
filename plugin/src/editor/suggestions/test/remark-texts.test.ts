import { expect, test } from 'vitest';
import { remarkTexts } from '../remark-texts.ts';

test( 'the editor is told why there are fewer, even for a reason that is new', () => {
	const remarks = [
		{ code: 'fewer' },
		{ code: 'long', count: 3 },
		{ code: 'new', count: 1 },
	];
	expect( remarkTexts( remarks, 2 ) ).toEqual( [
		'Only 2 passed. Drafts left out: too long (3), not good enough (1).',
	] );
} );

test( 'the editor is told why there is no teaser, and an unknown remark is passed over', () => {
	expect( remarkTexts( [ { code: 'grief' }, { code: 'new' } ], 5 ) ).toEqual(
		[ expect.stringContaining( 'a death or a disaster' ) ]
	);
} );
