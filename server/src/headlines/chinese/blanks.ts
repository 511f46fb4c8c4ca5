/** Answer first: the facts of a source that a teaser could hold back, and the words that stand in for them. */
import type { ForwardReference } from '../../contract/shared.ts';
import type { Clause } from './clause.ts';
import type { Outline } from './outline.ts';
import { textOf } from './source.ts';

export interface Blank {
	from: number;
	/** The same as `from` when the words are only put in. */
	to: number;
	/** In Simplified characters. */
	words: string;
	type: ForwardReference;
	/** The place of a token of the answer. */
	answer: number;
	/** How much a reader would want to know, from 0 to 1. */
	pull: number;
}

type Finder = ( outline: Outline, clause: Clause ) => Blank[];

function stretches(
	{ roles }: Outline,
	{ from, to }: Clause,
	pattern: RegExp
): { from: number; to: number; answer: number }[] {
	return [ ...roles.slice( from, to ).matchAll( pattern ) ].map(
		( { 0: found, index } ) => ( {
			from: from + index,
			to: from + index + found.length,
			answer: from + index + found.length - 1,
		} )
	);
}

const HEDGE = /^(?:约|大约|近|将近|逾|超过?|至少|仅|了)$/;
const MEASURE = /^[多余]?[家个人名位项件次辆架艘场款种所条例宗座台户只笔起]$/;

const howMany: Finder = ( outline, clause ) => {
	const { tokens, roles } = outline;
	// A range is one figure.
	const figures = stretches( outline, clause, /fu*(?:[^.]?fu*)?/g ).filter(
		( { from } ) => from >= clause.predicate
	);
	return figures.flatMap( ( { from, to } ) => {
		const { quantity, key } = tokens[ from ]!;
		const unit = textOf( tokens, from + 1, to );
		const isCounted = MEASURE.test( unit );
		const rest = roles.slice( to, clause.to );
		const isLast =
			rest === '' ||
			( ! unit && /^n$/.test( rest ) ) ||
			/^(?:人民币|起|左右|以上)$/.test( textOf( tokens, to, clause.to ) );
		if (
			figures.length > 1 ||
			quantity?.kind !== 'amount' ||
			quantity.value < 3 ||
			quantity.form === 'discount' ||
			// A bare number may be a name, and 16GB is one.
			( ! unit && ! /[万亿%]$/.test( key ) ) ||
			roles[ from - 1 ] === 'd' ||
			! ( isLast || ( isCounted && /^[nmv]{1,3}$/.test( rest ) ) )
		) {
			return [];
		}
		let start = from;
		while (
			start > clause.predicate + 1 &&
			HEDGE.test( tokens[ start - 1 ]!.key )
		) {
			start--;
		}
		const before = textOf( tokens, clause.from, start );
		if (
			/[约近逾超]$|超过$|至少$/.test( before ) ||
			/超过?$/.test( tokens[ from - 1 ]!.key )
		) {
			return [];
		}
		const needsVerb =
			start === clause.predicate && ! before.endsWith( '价' );
		const verb = needsVerb ? '有' : '';
		const isTime = quantity.unit?.dimension === 'duration';
		return {
			from: start,
			to: isLast ? clause.to : to,
			words:
				verb +
				( isTime
					? '多久'
					: `多少${ isCounted ? unit.slice( -1 ) : '' }` ),
			type: 'interrogative',
			answer: from,
			pull: 0.7,
		};
	} );
};

const when: Finder = ( outline, clause ) =>
	stretches(
		outline,
		clause,
		/a?p?t{2,}(?=(?:p[Nn]+)?a*v[Nnv]{0,2}$)/g
	).flatMap( ( blank ) => {
		const text = textOf( outline.tokens, blank.from, blank.to );
		return blank.from >= clause.predicate &&
			( /^(?:将[于在]?|定于)[^前]*\d[日月]|\d日起$/.test( text ) ||
				( /\d日/.test( text ) &&
					/生效|实施|施行|开[售卖幕]|上市|发售$/.test(
						clause.text
					) ) ) &&
			! /至|到/.test( text )
			? { ...blank, words: '何时', type: 'interrogative', pull: 0.7 }
			: [];
	} );

const which: Finder = ( outline, clause ) => {
	const { tokens, roles } = outline;
	return stretches(
		outline,
		clause,
		/(?<=[vp]e?)(?:[Nnm]{1,3}&)+[Nnm][Nnmfu]*/g
	).flatMap( ( { from, to } ) => {
		const more = tokens.findIndex(
			( { key }, at ) => key === '等' && at > from && at < to - 1
		);
		const kind =
			more + 1 + /^[fu]*/.exec( roles.slice( more + 1 ) )![ 0 ].length;
		const hasKind = more > 0 && kind < to && roles[ to ] !== 'd';
		const isOpen =
			to === clause.to &&
			/^(?:包括|涵盖|涉及|覆盖)$/.test( tokens[ from - 1 ]!.key ) &&
			roles.slice( from, to ).split( '&' ).length > 2;
		if ( ! hasKind && ! isOpen ) {
			return [];
		}
		const blank = { from, to: hasKind ? kind : to, answer: from };
		return [
			{ ...blank, words: '哪些', type: 'interrogative', pull: 0.9 },
			{ ...blank, words: '这些', type: 'demonstrative', pull: 0.9 },
		];
	} );
};

const where: Finder = ( outline, clause ) =>
	stretches( outline, clause, /(?<=p)N[Nn]*(?=a*v[Nn]{0,3}$)/g ).flatMap(
		( blank ) =>
			outline.tokens[ blank.from - 1 ]!.key === '在' &&
			outline.tokens[ blank.from ]!.tag === 'ns'
				? [
						{
							...blank,
							words: '哪里',
							type: 'interrogative',
							pull: 0.3,
						},
						{
							...blank,
							words: '这里',
							type: 'location-adverb',
							pull: 0.3,
						},
				  ]
				: []
	);

const GIVES_CAUSE =
	/^(?:因为?(?![此应])|由于|为了|为(?=[抗防保应缓解满促推进加提确支落])|受.+(?:影响|拖累|带动|推动)$|得益于|受惠)/;
const EXPLAINS =
	/^(?:这?主要?)?(?:是(?:因为|由于)|原因[是为系在]|系|旨在|目的是|以(?=[应防确便免]))/;

const why: Finder = ( { tokens, roles, clauses }, clause ) => {
	const index = clauses.indexOf( clause );
	const [ before, after ] = [ clauses[ index - 1 ], clauses[ index + 1 ] ];
	const isNear = ( other: Clause ): boolean =>
		tokens[ other.from ]!.sentence === tokens[ clause.from ]!.sentence;
	const cause =
		( before &&
			isNear( before ) &&
			GIVES_CAUSE.test( before.text ) &&
			before ) ||
		( after && EXPLAINS.test( after.text ) && after );
	const at = clause.predicate;
	return cause &&
		! /^[有是]/.test( tokens[ at ]?.key ?? '' ) &&
		! GIVES_CAUSE.test( clause.text ) &&
		! EXPLAINS.test( clause.text ) &&
		/^t*[avp]/.test( roles.slice( at ) )
		? [
				{
					from: at,
					to: at + /^t*/.exec( roles.slice( at ) )![ 0 ].length,
					words: '为何',
					type: 'interrogative',
					answer: cause.from,
					pull: 1,
				},
		  ]
		: [];
};

/** 因故障停运 and 通过收购进入 hold their own answers. */
const whyOrHow: Finder = ( outline, clause ) =>
	stretches( outline, clause, /p[Nnm][Nnmd&]+c?(?=a*v)/g ).flatMap(
		( blank ) => {
			const words = {
				因: '为何',
				因为: '为何',
				由于: '为何',
				通过: '如何',
				透过: '如何',
			}[ outline.tokens[ blank.from ]!.key ];
			return words &&
				blank.from >= clause.predicate &&
				! /[vs].*[vs]/.test(
					outline.roles.slice( blank.to, clause.to )
				)
				? { ...blank, words, type: 'interrogative', pull: 0.9 }
				: [];
		}
	);

const CLASSIFIERS: [ RegExp, string ][] = [
	[
		/(?:[手耳相掌新主]机|电脑|平板|笔记本|本|[示理由热电]器|键盘|鼠标|电视|手表|显卡|芯片|产品|车型|汽车|游戏|应用|模型|药物?|疫苗|音箱|镜头|电源|主板|硬盘|机箱|手柄|盘|电[子纸]书)$/,
		'这款',
	],
	[
		/(?:报告|文件|名单|声明|通知|意见|方案|协议|指南|白皮书|榜单|清单)$/,
		'这份',
	],
	[
		/(?:政策|措施|技术|工程|计划|功能|服务|标准|规定|研究|任务|试点|业务|活动|行动|制度|纪录)$/,
		'这项',
	],
	[ /(?:公司|企业|银行|机构|医院|工厂)$/, '这家' ],
	[ /(?:会议|峰会|论坛|演习|比赛|演出|展览?)$/, '这场' ],
	[
		/(?:问题|项目|目标|领域|基地|平台|系统|机制|奖项?|事故|事件|现象|风险|挑战|模式|成果|阶段|设计)$/,
		'这一',
	],
];

/** 发布《AI发展报告》 becomes 发布这份报告. */
const thisOne: Finder = ( outline, clause ) => {
	const { tokens, roles } = outline;
	return stretches(
		outline,
		clause,
		/(?<=ve?)(?:[Nnmfud]|v(?=[Nn]))+$/g
	).flatMap( ( { from, to, answer } ) => {
		const { key, tag } = tokens[ answer ]!;
		const isTitle = tag === 'title';
		const head = isTitle ? key.slice( 0, -1 ) : key;
		const hidesName =
			/N.*n$/.test( roles.slice( from, to ) ) &&
			tag === 'n' &&
			key.length > 1;
		const [ kind, demonstrative ] =
			CLASSIFIERS.find( ( [ noun ] ) => noun.test( head ) ) ??
			( hidesName ? [ /./, '这一' ] : [] );
		const hidden = textOf( tokens, from, to - 1 );
		return kind &&
			/^[^ds]*s?v+e?$/.test( roles.slice( clause.predicate, from ) ) &&
			! roles
				.slice( clause.predicate, from )
				.replace( /v+e?$/, '' )
				.includes( 'v' ) &&
			/^(?:了|(?![成作]为|日起)..)$/.test( tokens[ from - 1 ]!.key ) &&
			( isTitle ||
				( hidden.length >= 4 &&
					! /[多各等些两三四五]|\d[款项家份场]/.test( hidden ) ) )
			? {
					from,
					to,
					words:
						demonstrative +
						( isTitle ? kind.exec( head )![ 0 ] : key ),
					type: 'demonstrative' as const,
					answer: from,
					pull: 0.5,
			  }
			: [];
	} );
};

const REGIONS = new Intl.DisplayNames( 'zh', {
	type: 'region',
	fallback: 'none',
} );
const LETTERS = [ ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ' ];
/** A teaser is no place to say which territories are countries, and no reader wonders about China. */
const COUNTRIES = new Set(
	LETTERS.flatMap( ( first ) => LETTERS.map( ( second ) => first + second ) )
		.filter(
			( code ) =>
				! /^(?:CN|TW|HK|MO|EU|EZ|UN|PS|XK|GU|PR|GL|AQ)$/.test( code )
		)
		.map( ( code ) => REGIONS.of( code ) )
);
const ACTORS: [ RegExp, string ][] = [
	[ /银行$/, '这家银行' ],
	[ /证券$/, '这家券商' ],
	[ /(?:[^该]公司|集团|科技|股份|控股|电子|[药酒]业)$/, '这家公司' ],
	[ /大学$/, '这所大学' ],
	[ /^.{2,3}市$/, '这座城市' ],
	[ /^.{2,3}省$/, '这个省份' ],
];

/** Who did it, or to which country. */
const who: Finder = ( outline, { subject, predicate, to, refersBack } ) => {
	const { tokens, roles } = outline;
	const actor = textOf( tokens, subject, predicate );
	const isName =
		! refersBack &&
		! actor.includes( '上市' ) &&
		/^N[Nn]*$/.test( roles.slice( subject, predicate ) ) &&
		! roles.slice( predicate, to ).includes( 'd' );
	const words = COUNTRIES.has( actor.replace( /政府$/, '' ) )
		? '这个国家'
		: ACTORS.find( ( [ ending ] ) => ending.test( actor ) )?.[ 1 ];
	const blank = { type: 'demonstrative' as const, pull: 0.4 };
	const abroad = tokens.findIndex(
		( { key }, at ) =>
			at > predicate &&
			at < to &&
			COUNTRIES.has( key ) &&
			/^(?:pN[va]|vN\.)/.test( roles.slice( at - 1, at + 2 ) )
	);
	return [
		...( isName && words
			? [
					{
						...blank,
						from: subject,
						to: predicate,
						answer: subject,
						words,
					},
			  ]
			: [] ),
		...( abroad > 0
			? [
					{
						...blank,
						from: abroad,
						to: abroad + 1,
						answer: abroad,
						words: '这个国家',
					},
			  ]
			: [] ),
	];
};

const QUESTIONS: { of: RegExp; words: string; least: number }[] = [
	{
		of: /^[将还也并均]?(?:搭载|配备|内置|采用)/,
		words: '配置如何',
		least: 2,
	},
	{
		of: /^[将还也并均可]?(?:支持|具[有备]|提供|拥有|新增)/,
		words: '有哪些亮点',
		least: 2,
	},
	{ of: /^[还也并]?要求/, words: '提出哪些要求', least: 1 },
	{ of: /^[还也并]?呼吁/, words: '发出什么呼吁', least: 1 },
	{ of: /^[还也并]?建议/, words: '有何建议', least: 1 },
	{
		of: /^[还也]?将?(?:继续|进一步|持续)?(?:加[强快大]|推[动进]|完善|强化|深化|扩大|健全|打造)/,
		words: '有哪些举措',
		least: 3,
	},
	{
		of: /^(?:同比|环比|按[年月季])?(?:增长|下降|上[涨升]|下[跌滑]|[升跌涨])/,
		words: '表现如何',
		least: 1,
	},
];

/** All that is said of a subject is held back. */
const whatOf: Finder = ( { tokens, clauses }, clause ) => {
	const said = clauses.filter(
		( { about, kind } ) =>
			kind === 'statement' &&
			about !== undefined &&
			tokens[ about ]!.key === tokens[ clause.about ?? -1 ]?.key
	);
	return QUESTIONS.flatMap( ( { of, words, least } ) => {
		const answers = said.filter( ( { predicate, to } ) =>
			of.test( textOf( tokens, predicate, to ) )
		);
		return answers.length >= least && answers[ 0 ] === clause
			? {
					from: clause.predicate,
					to: clause.to,
					words,
					type: 'interrogative' as const,
					answer: clause.to - 1,
					pull: 0.6,
			  }
			: [];
	} );
};

/** 西部数据WD Gold硬盘 becomes 西部数据这款硬盘. */
const thisSubject: Finder = ( { tokens, roles }, { subject, predicate } ) => {
	const name = /(?<=^[Nn]{1,3})N[Nnmfu]*(?=n$)/.exec(
		roles.slice( subject, predicate )
	);
	const from = subject + ( name?.index ?? 0 );
	const [ , words ] =
		CLASSIFIERS.find( ( [ noun ] ) =>
			noun.test( tokens[ predicate - 1 ]?.key ?? '' )
		) ?? [];
	return name &&
		words &&
		tokens[ predicate - 1 ]!.key.length > 1 &&
		/^(?:latin|term|title)$/.test( tokens[ from ]!.tag )
		? [
				{
					from,
					to: predicate - 1,
					words,
					type: 'demonstrative',
					answer: from,
					pull: 0.4,
				},
		  ]
		: [];
};

const FINDERS = [
	thisSubject,
	why,
	whyOrHow,
	which,
	howMany,
	when,
	where,
	thisOne,
	whatOf,
	who,
];

export function blanksOf( outline: Outline ): Blank[] {
	return outline.clauses
		.filter( ( { kind } ) => kind === 'statement' )
		.flatMap( ( clause ) =>
			FINDERS.flatMap( ( find ) => find( outline, clause ) )
		);
}
