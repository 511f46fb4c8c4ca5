/** Facts that a question word can replace. */
import type { Clause } from '../../clause.ts';
import { textOf } from '../../source.ts';
import { stretches, type Finder } from './blank.ts';
import { thisOne } from './demonstratives.ts';

const HEDGE = /^(?:约|大约|近|将近|逾|超过?|至少|仅|了)$/;
const MEASURE = /^[多余]?[家个人名位项件次辆架艘场款种所条例宗座台户只笔起]$/;

export const howMany: Finder = ( outline, clause ) => {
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
		// 500万元的奖金
		const isModifier =
			/^d[nv]?n$/.test( rest ) && /[元镑%]$/.test( key + unit );
		const isLast =
			rest === '' ||
			( ! unit && /^n$/.test( rest ) ) ||
			/^(?:人民币|起|左右|以上)$/.test( textOf( tokens, to, clause.to ) );
		if (
			// Of two figures, only where something went from one to the other.
			( figures.length > 1 &&
				! ( isLast && /[至到]$/.test( tokens[ from - 1 ]!.key ) ) ) ||
			quantity?.kind !== 'amount' ||
			quantity.value < 3 ||
			quantity.form === 'discount' ||
			unit === '岁' ||
			// A bare number may be a name, and 16GB is one.
			( ! unit && ! /[万亿%]$/.test( key ) ) ||
			roles[ from - 1 ] === 'd' ||
			! (
				isLast ||
				isModifier ||
				( isCounted && /^[nmv]{1,3}$/.test( rest ) )
			)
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
			/[约近逾超从由]$|超过$|至少$/.test( before ) ||
			( /超过?$/.test( tokens[ from - 1 ]!.key ) &&
				! roles.slice( clause.predicate, start ).includes( 'v' ) )
		) {
			return [];
		}
		const needsVerb =
			start === clause.predicate && ! /[价达报为]$|有/.test( before );
		const verb = needsVerb ? '有' : '';
		const isTime = quantity.unit?.dimension === 'duration';
		return {
			from: start,
			to: isLast ? clause.to : to + Number( isModifier ),
			words:
				verb +
				( isTime
					? '多久'
					: `多少${ isCounted ? unit.slice( -1 ) : '' }` ),
			type: 'interrogative',
			answer: from,
		};
	} );
};

export const when: Finder = ( outline, clause ) =>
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
			? { ...blank, words: '何时', type: 'interrogative' }
			: [];
	} );

export const which: Finder = ( outline, clause ) => {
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
			{ ...blank, words: '哪些', type: 'interrogative' },
			{ ...blank, words: '这些', type: 'demonstrative' },
		];
	} );
};

/** 曝光五起涉税案件, where the article goes on to list them. */
export const whichOnes: Finder = ( outline, clause ) => {
	const { tokens, roles, clauses } = outline;
	const list = clauses
		.slice( clauses.indexOf( clause ) + 1 )
		.slice( 0, 6 )
		.find( ( { text } ) => /、|包括|一是|既有/.test( text ) );
	return stretches(
		outline,
		clause,
		/(?<=ve?)[fu]{1,3}(?=[Nnmv]*[Nn]$)/g
	).flatMap( ( blank ) =>
		list &&
		roles[ blank.to ] !== 'v' &&
		/^(?:\d\d?|[两三四五六七八九十多]+|一[批系]列?)[大条项款个起家部点类种]?$/.test(
			textOf( tokens, blank.from, blank.to )
		)
			? {
					...blank,
					words: '哪些',
					type: 'interrogative',
					answer: list.from,
			  }
			: []
	);
};

/** 白鹤、灰雁等珍稀鸟类飞抵湖区 becomes 哪些珍稀鸟类飞抵湖区. */
export const whichSubjects: Finder = (
	{ tokens, roles },
	{ subject, predicate }
) => {
	const more = tokens.findIndex(
		( { key }, at ) => key === '等' && at > subject && at < predicate - 1
	);
	const [ count ] = /^[fu]*/.exec( roles.slice( more + 1 ) )!;
	const kind =
		more +
		1 +
		count.length +
		Number( tokens[ more + 1 ]?.key === '部分' && ! count );
	return more > 0 &&
		kind < predicate &&
		tokens[ kind ]!.key.length > 1 &&
		roles.slice( subject, more ).includes( '&' )
		? [
				{
					from: subject,
					to: kind,
					words: '哪些',
					type: 'interrogative',
					answer: subject,
				},
		  ]
		: [];
};

/** The other party to a deal or a meeting. */
export const withWhom: Finder = ( outline, clause ) =>
	stretches( outline, clause, /(?<=[Nnt]p)N[Nn]*(?=a*v)/g ).flatMap(
		( blank ) =>
			/^[与同]$/.test( outline.tokens[ blank.from - 1 ]!.key ) &&
			/^[拟将]?(?:达成|签[署订]|合作|联[手合]|成立|建立)/.test(
				textOf( outline.tokens, blank.to, clause.to )
			)
				? { ...blank, words: '谁', type: 'interrogative' }
				: []
	);

/** Who won, or who got the post. */
export const whoWon: Finder = (
	{ tokens, roles },
	{ subject, predicate, to, refersBack }
) =>
	! refersBack &&
	tokens[ predicate - 1 ]?.tag.startsWith( 'nr' ) &&
	/^[Nn&]+$/.test( roles.slice( subject, predicate ) ) &&
	/^(?:当选|出任|接任|荣获|夺得|摘得|获得?).{5,}/.test(
		textOf( tokens, predicate, to )
	)
		? [
				{
					from: subject,
					to: predicate,
					words: '谁',
					type: 'interrogative',
					answer: predicate - 1,
				},
		  ]
		: [];

/** 推出台胞实名认证功能 becomes 推出什么功能. */
export const whatKind: Finder = ( outline, clause ) =>
	thisOne( outline, clause ).map( ( blank ) => ( {
		...blank,
		words: blank.words.replace( /^这./, '什么' ),
		type: 'interrogative',
	} ) );

export const where: Finder = ( outline, clause ) =>
	stretches( outline, clause, /(?<=p)[Nn]+(?=a*v[Nn]{0,3}$)/g ).flatMap(
		( blank ) =>
			outline.tokens[ blank.from - 1 ]!.key === '在' &&
			( outline.tokens[ blank.from ]!.tag === 'ns' ||
				/[省市区县港]$/.test( outline.tokens[ blank.to - 1 ]!.key ) )
				? [
						{
							...blank,
							words: '哪里',
							type: 'interrogative',
						},
						{
							...blank,
							words: '这里',
							type: 'location-adverb',
						},
				  ]
				: []
	);

const GIVES_CAUSE =
	/^(?:因为?(?![此应])|由于|为了|为(?=[抗防保应缓解满促推进加提确支落])|受.+(?:影响|拖累|带动|推动)$|得益于|受惠)/;
const EXPLAINS =
	/^(?:这?主要?)?(?:是(?:因为|由于)|原因[是为系在]|系|旨在|目的是|以(?=[应防确便免]))/;

export const why: Finder = ( { tokens, roles, clauses }, clause ) => {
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
		/^t*[avp]/.test( roles.slice( at ) ) &&
		! /暂停|[不未]/.test( textOf( tokens, clause.from, at ) )
		? [
				{
					from: at,
					to: at + /^t*/.exec( roles.slice( at ) )![ 0 ].length,
					words: '为何',
					type: 'interrogative',
					answer: cause.from,
				},
		  ]
		: [];
};

/** 因故障停运 and 通过收购进入 hold their own answers. */
export const whyOrHow: Finder = ( outline, clause ) =>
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
				? { ...blank, words, type: 'interrogative' }
				: [];
		}
	);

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
	{ of: /^[还也并]?提醒/, words: '有何提醒', least: 1 },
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
export const whatOf: Finder = ( { tokens, clauses }, clause ) => {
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
		return answers.length >= least &&
			answers[ 0 ] === clause &&
			! tokens[ clause.predicate - 1 ]?.key.endsWith( '报' )
			? {
					from: clause.predicate,
					to: clause.to,
					words,
					type: 'interrogative' as const,
					answer: clause.to - 1,
			  }
			: [];
	} );
};
