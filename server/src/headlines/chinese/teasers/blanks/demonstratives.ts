/** Names that "this" can replace. */
import { textOf } from '../../source.ts';
import { stretches, type Finder } from './blank.ts';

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
		/(?:政策|措施|技术|工程|计划|功能|服务|标准|规定|研究|任务|试点|业务|活动|行动|制度|纪录|更新|决定|许可证?)$/,
		'这项',
	],
	[ /(?:公司|企业|银行|机构|医院|工厂)$/, '这家' ],
	[ /(?:会议|峰会|论坛|演习|比赛|演出|展览?)$/, '这场' ],
	[
		/(?:问题|项目|目标|领域|基地|平台|系统|机制|奖项?|事故|事件|现象|风险|挑战|模式|成果|阶段|设计)$/,
		'这一',
	],
];

const UNVEILS =
	/(?:[发公]布|推出|出台|印发|签署|上[架线]|获得?|启动|通过|研发|发售|开通|取消|暂停|[新]增|攻克|突破|入选|收购|投资|召回|批准|曝光|推送|做出|作出|收到|播出|提出)了?$/;

/** 发布《AI发展报告》 becomes 发布这份报告. */
export const thisOne: Finder = ( outline, clause ) => {
	const { tokens, roles } = outline;
	return stretches(
		outline,
		clause,
		/(?<=ve?)(?:[Nnmfud]|v(?=[Nn]))+$/g
	).flatMap( ( { from, to, answer } ) => {
		const { key, tag } = tokens[ answer ]!;
		const isTitle = tag === 'title';
		const head = isTitle ? key.slice( 0, -1 ) : key;
		const [ kind, demonstrative ] =
			CLASSIFIERS.find( ( [ noun ] ) => noun.test( head ) ) ?? [];
		const hidden = textOf( tokens, from, to - 1 );
		return kind &&
			/^[^ds]*s?v+e?$/.test( roles.slice( clause.predicate, from ) ) &&
			! roles
				.slice( clause.predicate, from )
				.replace( /v+e?$/, '' )
				.includes( 'v' ) &&
			UNVEILS.test( textOf( tokens, from - 2, from ) ) &&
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
export const who: Finder = (
	outline,
	{ subject, predicate, to, refersBack }
) => {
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
	const blank = { type: 'demonstrative' as const };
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

/** 西部数据WD Gold硬盘 becomes 西部数据这款硬盘. */
export const thisSubject: Finder = (
	{ tokens, roles },
	{ subject, predicate }
) => {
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
				},
		  ]
		: [];
};
