import { expect, test } from 'vitest';
import { readStory } from '../../src/check/story.ts';
import { misspelledNames } from '../../src/faithfulness/names/misspelled.ts';
import { withFixes } from '../../src/headlines/repair.ts';

const ENGLISH = `Smith will lead the inquiry, said the mayor, Dana Greene. Jon Smith, a judge from Sweden, met Norvane's
founder, Zoë Carver, in Russia. Dean Whitford and Ana Kowalczyk were there, and the police came too.`;
const CHINESE =
	'云岭市市长张伟明表示，星澜科技将在明年迁入新园区。居民李芳说，她支持这个计划。该公司由Norvane投资。';

function repaired( headline, body, lang ) {
	const passages = readStory( body, lang ).passages();
	return withFixes( headline, misspelledNames( headline, passages, lang ) );
}

test.each( [
	[ 'Smyth to lead inquiry', 'Smith to lead inquiry' ],
	[ 'Mayor Picks Smyth For Inquiry', 'Mayor Picks Smith For Inquiry' ],
	[ 'Smyth’s inquiry to begin', 'Smith’s inquiry to begin' ],
	[ 'Green picks judge', 'Greene picks judge' ],
	[ 'Norvnae founder meets judge', 'Norvane founder meets judge' ],
	[ 'Judge meets founder Carter', 'Judge meets founder Carver' ],
	[ 'Judge meets Carter', 'Judge meets Carver' ],
	[ 'Kowalchyk and Witford attend', 'Kowalczyk and Whitford attend' ],
	[ '🚨 Mayor names John Smith', '🚨 Mayor names Jon Smith' ],
] )( '"%s" becomes "%s"', ( headline, right ) => {
	expect( repaired( headline, ENGLISH, 'en' ) ).toBe( right );
} );

test.each( [
	'Smith to lead inquiry',
	'Judge meets Russian founder',
	'Judge leaves Swedes behind',
	'Judge meets founder Zoe Carver',
	'Inquiry Is Dead, Says Mayor',
	'Polite words open inquiry',
	'The Smiths are coming',
] )( '"%s" has no misspelled name', ( headline ) => {
	expect( repaired( headline, ENGLISH, 'en' ) ).toBe( headline );
} );

test.each( [
	[ '张伟民：星澜科技将迁入', '张伟明：星澜科技将迁入' ],
	[ '章伟明宣布新园区', '张伟明宣布新园区' ],
	[ '星兰科技将迁入云领市', '星澜科技将迁入云岭市' ],
	[ '居民李方支持计划', '居民李芳支持计划' ],
	[ 'Norvene投资新园区', 'Norvane投资新园区' ],
	[ '张伟明：云岭迎来星澜', '张伟明：云岭迎来星澜' ],
	[ '李女士支持张市长', '李女士支持张市长' ],
] )( '"%s" should read "%s"', ( headline, right ) => {
	expect( repaired( headline, CHINESE, 'zh' ) ).toBe( right );
} );

test.each( [
	[
		'Smith said the plan failed.',
		'Smyth says plan failed',
		'Smith says plan failed',
	],
	[
		'Smith said the plan failed.',
		'SMYTH SAYS PLAN FAILED',
		'SMITH SAYS PLAN FAILED',
	],
	[ 'Dana Brown wore a brown coat.', 'Browne arrives', 'Brown arrives' ],
	[
		'The judge, Ann Davies, ruled.',
		'Court backs Davis',
		'Court backs Davies',
	],
	[ 'The judge, Ann Stevens, ruled.', 'Stephens rules', 'Stevens rules' ],
	[ '王建国主持会议。', '王建果主持会议', '王建国主持会议' ],
] )( 'after "%s", "%s" is put right', ( body, headline, right ) => {
	expect(
		repaired( headline, body, /[a-z]/.test( body ) ? 'en' : 'zh' )
	).toBe( right );
} );

test.each( [
	[ 'The Iranian minister flew to Iraq.', 'Iran minister visits Iraq' ],
	[ 'A talk by Bill Clinton is planned.', 'Clinton Will Speak about Memoir' ],
	[ 'They will meet Mary Jones.', 'Leaders meeting in May' ],
	[ 'They met the Argentine leader.', 'Leaders hold talks with Argentina' ],
	[ '华为公司买下了图书馆。', '图书馆化为历史' ],
] )( 'after "%s", "%s" is left alone', ( body, headline ) => {
	expect(
		repaired( headline, body, /[a-z]/.test( body ) ? 'en' : 'zh' )
	).toBe( headline );
} );
