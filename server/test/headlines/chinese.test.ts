import { expect, test } from 'vitest';
import { weightsOf } from '../../src/check/engine.ts';
import { blanksOf } from '../../src/headlines/chinese/teasers/blanks/index.ts';
import {
	lenientRules,
	strictRules,
} from '../../src/headlines/chinese/grammar.ts';
import { outlineOf } from '../../src/headlines/chinese/outline.ts';
import { proseOf } from '../../src/headlines/chinese/prose.ts';
import { sourceOf, textOf } from '../../src/headlines/chinese/source.ts';
import { loadSegmenter } from '../../src/headlines/chinese/words.ts';
import { rankers } from '../../src/headlines/ranker.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { align, normalised } from '../../src/training/examples/align-zh.ts';

const GLUE = [ '', '□', '，', ':' ];
const segment = loadSegmenter();
const { predicate } = weightsOf( 'generator-zh', rankers( 'predicate' ) );

const read = ( body, form ) =>
	sourceOf( proseOf( sentencesOf( body ) ), segment, 180, form );

/** Whether each set of rules lets the generator write this headline. */
function admitted( headline, body ) {
	const source = read( body );
	const outline = outlineOf( source.tokens, predicate );
	const { moves, unknown } = align(
		normalised( headline ),
		source,
		GLUE,
		segment
	);
	expect( unknown ).toBe( 0 );
	const pieces = moves.slice( 0, -1 ).map( ( move ) => ( {
		key: GLUE[ move ] ?? source.tokens[ move - GLUE.length ].key,
		place: Math.max( -1, move - GLUE.length ),
	} ) );
	const upTo = ( end ) => ( {
		order: { focus: [] },
		pieces: pieces.slice( 0, end ),
	} );
	return [ strictRules, lenientRules ].some( ( rulesFor ) => {
		const { allows, accepts } = rulesFor( outline, 34 );
		return (
			pieces.every( ( piece, at ) => allows( upTo( at ), piece ) ) &&
			accepts( upTo() )
		);
	} );
}

test( 'the dateline, the byline and the asides stay out', () => {
	const body =
		'记者林岚\n云岭网北城3月5日电(记者林岚)云岭市将关闭14座图书馆（见附表）。';
	expect(
		proseOf( sentencesOf( body ) ).map( ( { text } ) => text )
	).toEqual( [ '云岭市将关闭14座图书馆。' ] );
} );

test.each( [ '•', '●', '■' ] )( 'the bullet %s stays out', ( bullet ) => {
	expect(
		proseOf( sentencesOf( `${ bullet }云岭市将关闭图书馆。` ) )
	).toMatchObject( [ { text: '云岭市将关闭图书馆。' } ] );
} );

test( 'a figure, a product and a title are each one word', () => {
	expect(
		segment( '《渡轮条例》规定Nova 3 Pro售价41,300元' ).map(
			( { text } ) => text
		)
	).toEqual(
		expect.arrayContaining( [ '《渡轮条例》', 'Nova 3 Pro', '41,300' ] )
	);
} );

test( 'the digit form spells a figure out, and keeps its category', () => {
	const figures = ( form ) =>
		read( '指数下跌1.67%。', form )
			.tokens.filter( ( { category } ) => category === 'percentage' )
			.map( ( { text } ) => text );
	expect( figures( 'token' ) ).toEqual( [ '1.67%' ] );
	expect( figures( 'digit' ) ).toEqual( [ ...'1.67%' ] );
} );

test.each( [
	[
		'a negation',
		'市政府今年不会关闭城区图书馆。',
		'市政府不会关闭城区图书馆',
		'市政府关闭城区图书馆',
	],
	[
		'a hedge',
		'市政府近日可能关闭城区图书馆。',
		'市政府可能关闭城区图书馆',
		'市政府关闭城区图书馆',
	],
	[
		'its speaker',
		'工会认为，船厂管理层隐瞒了电池故障。',
		'工会：船厂管理层隐瞒电池故障',
		'船厂管理层隐瞒电池故障',
	],
	[
		'its subject',
		'港务局公布了招标结果，航运公司赢得渡轮合同。',
		'航运公司赢得渡轮合同',
		'港务局赢得渡轮合同',
	],
	[
		'its unit',
		'渡轮公司全年运送41,300名乘客。',
		'渡轮公司运送41,300名乘客',
		'渡轮公司运送41,300乘客',
	],
	[
		'its year',
		'码头今天重新开放。2019年，台风摧毁了北港的客运码头。',
		'2019年台风摧毁了北港的客运码头',
		'台风摧毁了北港的客运码头',
	],
	[
		'a forecast',
		'市政府计划扩建客运码头，增加两条渡轮航线。',
		'市政府计划扩建客运码头，增加两条渡轮航线',
		'市政府增加两条渡轮航线',
	],
] )( 'a claim never loses %s', ( _, body, kept, lost ) => {
	expect( admitted( kept, body ) ).toBe( true );
	expect( admitted( lost, body ) ).toBe( false );
} );

test.each( [
	'如果预算未获通过，市政府将关闭14座图书馆。',
	'近日有网传消息，市政府将关闭14座图书馆。',
	'他表示，市政府将关闭14座图书馆。',
	'市政府将关闭14座图书馆？',
] )( 'what is not claimed outright makes no headline: %s', ( body ) => {
	expect( admitted( '市政府将关闭14座图书馆', body ) ).toBe( false );
	expect(
		admitted( '市政府将关闭14座图书馆', '市政府将关闭14座图书馆。' )
	).toBe( true );
} );

test.each( [
	[ '渡轮公司全年收入增长12%。', '12%', '多少' ],
	[ '由于电池故障，渡轮公司暂停夜间航班。', '', '为何' ],
	[ '新航线将于6月8日开通。', '将于6月8日', '何时' ],
	[ '市政府将整修码头、桥梁、隧道等设施。', '码头、桥梁、隧道等', '哪些' ],
	[ '市气象台发布沿海大风橙色预警。', '沿海大风橙色', '什么' ],
	[ '电动渡轮首次抵达青岛港。', '青岛港', '哪里' ],
	[ '电池价格是渡轮成本的关键。', '电池价格', '什么' ],
	[ '船厂获得500万元的奖金。', '500万元的', '多少' ],
] )(
	'a teaser holds back what the article gives: %s',
	( body, answer, question ) => {
		const { tokens } = read( body );
		expect(
			blanksOf( outlineOf( tokens, predicate ) ).map(
				( { from, to, words } ) => [ textOf( tokens, from, to ), words ]
			)
		).toContainEqual( [ answer, question ] );
	}
);

test( 'no teaser asks why when the article gives no reason', () => {
	const { tokens } = read( '渡轮公司暂停夜间航班。' );
	expect(
		blanksOf( outlineOf( tokens, predicate ) ).map( ( { words } ) => words )
	).not.toContain( '为何' );
} );

test( 'no teaser asks what was brought out when nothing was', () => {
	const { tokens } = read( '市气象台尚未发布沿海大风橙色预警。' );
	expect( blanksOf( outlineOf( tokens, predicate ) ) ).toEqual( [] );
} );
