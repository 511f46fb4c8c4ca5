import { expect, test } from 'vitest';
import { candidatesOf, compose } from '../../src/headlines/chinese/compose.ts';
import { fold } from '../../src/numbers/read/fold.ts';
import { loadGenerator } from '../../src/runtime/worker/composer.ts';
import { sentencesOf } from '../../src/text/sentences.ts';

const FERRY =
	'雲嶺航運公司今天宣布，將於6月8日開通北港至南灣的電動渡輪航線。由於舊船頻繁故障，雲嶺航運公司已暫停夜間航班。雲嶺航運公司全年運送乘客41萬人次，按年增長12%。';

const generator = await loadGenerator();

async function headlinesFor( body, options = {} ) {
	const { statements, teasers } = await compose(
		{
			sentences: sentencesOf( body ),
			maxLength: 42,
			...options,
		},
		generator
	);
	return {
		statements,
		teasers,
		all: [ ...statements, ...teasers ].map( ( { headline } ) => headline ),
	};
}

test( 'a Traditional article gets statements and teasers in its own script', async () => {
	const { statements, teasers, all } = await headlinesFor( FERRY );
	expect( statements ).not.toHaveLength( 0 );
	expect( teasers ).not.toHaveLength( 0 );
	expect( all.join( '' ) ).not.toMatch( /[为这说时个么谈]/ );
} );

test( 'a Simplified article gets no Traditional character', async () => {
	const { all } = await headlinesFor( fold( FERRY ) );
	expect( all ).not.toHaveLength( 0 );
	expect( all.map( fold ).join( '' ) ).toBe(
		all.join( '' ).replaceAll( '？', '?' ).replaceAll( '：', ':' )
	);
} );

test( 'no headline is longer than was asked', async () => {
	const { all } = await headlinesFor( FERRY, { maxLength: 16 } );
	expect( all ).not.toHaveLength( 0 );
	expect( all.filter( ( headline ) => headline.length > 16 ) ).toEqual( [] );
} );

test( 'a headline to rework chooses the angle', async () => {
	const { statements } = await headlinesFor( FERRY, {
		headline: '雲嶺航運暫停夜間航班',
	} );
	expect( statements[ 0 ].headline ).toContain( '夜間' );
} );

test( 'a house’s network decides what comes first', async () => {
	const commission = { sentences: sentencesOf( FERRY ), maxLength: 42 };
	const drafts = ( await candidatesOf( commission, generator ) ).statements
		.filter( ( { fluency } ) => fluency !== undefined )
		.sort( ( a, b ) => b.fluency - a.fluency )
		.map( ( { headline } ) => headline );
	const firstTwo = async ( isHouse ) =>
		( await compose( commission, { ...generator, isHouse } ) ).statements
			.slice( 0, 2 )
			.map( ( { headline } ) => headline );
	expect( await firstTwo( true ) ).toEqual( drafts.slice( 0, 2 ) );
	expect( await firstTwo( false ) ).not.toEqual( drafts.slice( 0, 2 ) );
} );

test.each( [
	'',
	'好。',
	'，，，好：“”。',
	'名称 | 价格\n船票 | 80元',
	'船'.repeat( 5000 ),
	'𠮷野😀表示：，但是。他说，',
] )(
	'text that holds no story gets no headline, and no error (%#)',
	async ( body ) => {
		expect( ( await headlinesFor( body ) ).all ).toEqual( [] );
	}
);
