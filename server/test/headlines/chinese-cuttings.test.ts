import { expect, test } from 'vitest';
import { candidatesOf } from '../../src/headlines/chinese/compose.ts';
import { loadGenerator } from '../../src/runtime/worker/composer.ts';
import { sentencesOf } from '../../src/text/sentences.ts';

const generator = await loadGenerator();

async function written( body: string ) {
	const { statements, teasers } = await candidatesOf(
		{ sentences: sentencesOf( body ), maxLength: 42 },
		generator
	);
	return {
		statements: statements.map( ( { headline } ) => headline ),
		teasers: teasers.map( ( { headline } ) => headline ),
		usable: ( wanted: string ) =>
			statements.find( ( { headline } ) => headline === wanted )!.usable,
	};
}

test.each( [
	[
		'a dateline goes',
		'云岭网北城3月5日电(记者林岚)云岭市将关闭14座图书馆。',
		'云岭市将关闭14座图书馆',
	],
	[
		'a thousands separator stays',
		'渡轮公司运送41,300名乘客。',
		'渡轮公司运送41,300名乘客',
	],
	[
		'a later detail joins the news',
		'北港客运码头今天正式启用。该项目位于北港新区，采用全电动登船桥。',
		'北港客运码头正式启用，采用全电动登船桥',
	],
	[
		'a number stands for a list',
		'交通部、财政部等五部门联合印发《渡轮条例》。',
		'五部门联合印发《渡轮条例》',
	],
	[
		'a period joins its figure',
		'今年上半年，北港客运量同比增长12%。',
		'今年上半年北港客运量同比增长12%',
	],
] )( '%s', async ( _, body, headline ) => {
	expect( ( await written( body ) ).statements ).toContain( headline );
} );

test.each( [
	'工会表示，公司管理层隐瞒了电池故障。',
	'工会指，船厂管理层隐瞒了电池故障。',
	'工会：船厂管理层隐瞒了电池故障。',
] )( 'an accusation never loses its speaker: %s', async ( body ) => {
	const { statements } = await written( body );
	expect( statements ).not.toHaveLength( 0 );
	expect(
		statements.filter( ( text ) => ! text.startsWith( '工会' ) )
	).toEqual( [] );
} );

test.each( [
	[ '如果预算未获通过，云岭市将关闭14座图书馆。', /关闭14座/ ],
	[ '近日有网传消息，云岭市将关闭14座图书馆。', /关闭14座/ ],
	[ '“太可惜了，云岭市将关闭14座图书馆。”', /关闭14座/ ],
	[
		'港务局局长林岚表示，没有很多迹象表明渡轮票价会继续上涨。',
		/(?<!没有.*)票价会/,
	],
	[ '北港渡轮公司应当放缓扩张，以免损害码头安全。', /(?<!以免)损害/ ],
	[
		'北港渡轮公司是一家民营企业，并非政府下属的事业单位。',
		/(?<!并非.*)事业单位/,
	],
] )(
	'what the article does not claim is never stated: %s',
	async ( body, claim ) => {
		const { statements } = await written(
			`北港客运码头今天正式启用。${ body }`
		);
		expect( statements ).not.toHaveLength( 0 );
		expect( statements.filter( ( text ) => claim.test( text ) ) ).toEqual(
			[]
		);
	}
);

test( 'a change is never given to another balance', async () => {
	const { statements } = await written(
		'北港本外币贷款余额9.6亿元，同比增长13.5%；人民币贷款余额8.8亿元，同比增长11.2%。'
	);
	expect( statements ).toContain(
		'北港本外币贷款余额9.6亿元，同比增长13.5%'
	);
	expect(
		statements.filter( ( text ) =>
			/^[^民]*本外币[^民]*11\.2%/.test( text )
		)
	).toEqual( [] );
} );

test( 'the news is rated far above a side detail', async () => {
	const { usable } = await written(
		'北港市今天开通首条电动渡轮航线。航线全长12公里，每天往返16班。码头附近的停车场仍在施工。'
	);
	expect( usable( '北港市开通首条电动渡轮航线' ) ).toBeGreaterThan(
		usable( '码头附近的停车场仍在施工' ) + 0.3
	);
} );

test.each( [
	[
		'the article’s own question',
		'电动渡轮真的比柴油渡轮省钱吗？运营数据给出了答案，电费只有油费的三分之一。',
		'电动渡轮真的比柴油渡轮省钱吗？',
	],
	[
		'a list',
		'白鹤、灰雁等珍稀鸟类陆续飞抵北港湿地。',
		'哪些珍稀鸟类陆续飞抵北港湿地？',
	],
	[
		'what a speaker said',
		'针对渡轮电池故障问题，交通部表示，运营商必须在月底前完成整改。',
		'针对渡轮电池故障问题，交通部这样说',
	],
	[
		'a price',
		'云岭科技推出新款运动手表。这款手表支持心率监测，售价899元。',
		'云岭科技推出新款运动手表，售价多少？',
	],
] )( 'a teaser holds back %s', async ( _, body, teaser ) => {
	expect( ( await written( body ) ).teasers ).toContain( teaser );
} );

test.each( [
	[ '云岭科技推出新款运动手表。这款手表支持心率监测。', /价/ ],
	[ '北港市开通电动渡轮航线。电动渡轮真的比柴油渡轮省钱吗？', /省钱/ ],
] )(
	'no teaser asks what the article leaves open: %s',
	async ( body, question ) => {
		const { teasers } = await written( body );
		expect( teasers.filter( ( text ) => question.test( text ) ) ).toEqual(
			[]
		);
	}
);
