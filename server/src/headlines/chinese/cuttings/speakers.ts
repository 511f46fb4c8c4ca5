/** Who says a clause, under each name that a headline could give them. */
import { isRecord } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { placesOf } from '../drafting.ts';
import type { Outline } from '../outline.ts';
import { isTitle } from '../people.ts';
import { textOf } from '../source.ts';

export interface Name {
	places: number[];
	kind: 'whole' | 'office' | 'title' | 'person' | 'bare person';
}

export interface Speaker {
	voice: Clause;
	names: Name[];
	/** Named in an earlier sentence of the paragraph, and taken to be speaking still. */
	isCarried: boolean;
}

const LONGEST_NAME = 17;
const ENDS_NAME =
	/^(?:发[布表文出].*|召开|举行|回[应复覆答]|接受|出席|公[布告]|披露|通过|透过|最新|分析|评价|预[计测]|估计|撰文|引述|援引|告诉|还|又|也|亦|则|此前|随后|其后|早前|今|昨|统计|监测|证实|提及|决定|致辞|质询时|主持)$/;
const PAPER =
	/^(?:研报|研究|数据|报告|官方|官网|网站|方面|消息|新闻|文章|声明|的|调查)$/;
/** An office speaks through its officials. A university does not through its professors. */
const OFFICE = /^.{1,10}?(?:[部局委署厅办]|央行|证券|银行|国务院|白宫|政府)$/;
const SPEAKS_FOR = /发言人|负责人|分析师|经济学家|[司局部处]长|主任/;
const SAME_SPEAKER =
	/^(?:[他她其]|发言人|声明|研报|公告|报告|文章|数据|分析师|该.{1,3}|公司)?$/;
const DOCUMENT =
	/^(?:会议|通知|意见|方案|办法|规划|报告|数据|公告|声明|《.*》)$/;
const ISSUES = /召开|印发|发布|公布|出台|发表/;
const NOBODY =
	/^(?:[有该这此其他她我据对在]|当[局地中]|报[道导]|官方$|消息$|及$|[两三多]家$|^(?:两国|政策|直到|媒体|官员)$|(?:关系|信息|结果|批复)$|记者|市场$|资料|统计$|公开|商品|页面|结果|业内$|分析$|双方|会议$|通知$|了解|接到|[人专]士$|专家$|经济学家$|分析师$)|[则还也又是时后地]$|现场$|[在据①-⑳]|祝贺|感谢|拒绝|提供|发表|记者|^要求|规定$|私下|^[的\d]|·$|^一个|^(?:通告|判决|调查|部分|居住|证实|管理层)|消息$/;

/** Where the name that opens a clause ends. */
function nameEnd(
	{ tokens, roles }: Outline,
	from: number,
	to: number
): number {
	let end = from + 1;
	while (
		end < to &&
		! /[ptsac]/.test( roles[ end ]! ) &&
		! ENDS_NAME.test( tokens[ end ]!.key )
	) {
		end++;
	}
	while ( end > from + 1 && PAPER.test( tokens[ end - 1 ]!.key ) ) {
		end--;
	}
	return end;
}

function namesAt( outline: Outline, from: number, end: number ): Name[] {
	const { tokens, roles } = outline;
	const places = placesOf( { from, to: end } );
	const title = places.findLast(
		( place ) => place < end - 1 && isTitle( tokens[ place ]!.key )
	);
	const office = places.find( ( place ) =>
		OFFICE.test( textOf( tokens, from, place + 1 ) )
	);
	const person = textOf( tokens, ( title ?? end ) + 1, end );
	const names: Name[] = [];
	if ( end > from && /^[^pl&sac]/.test( roles[ from ]! ) ) {
		const isBare =
			tokens[ from ]!.tag.startsWith( 'nr' ) && end === from + 1;
		names.push( { places, kind: isBare ? 'bare person' : 'whole' } );
		if (
			title !== undefined &&
			tokens[ from ]!.tag === 'ns' &&
			/(?:总[统理]|首相|[外防财部]长|大臣|国务卿)$/.test(
				tokens[ title ]!.key
			)
		) {
			names.push( {
				places: placesOf( { from, to: title + 1 } ),
				kind: 'title',
			} );
		}
		if (
			office !== undefined &&
			SPEAKS_FOR.test( textOf( tokens, office + 1, end ) ) &&
			! /^(?:[副部局署厅]?长|会|员)|前|原/.test(
				textOf( tokens, office + 1, end )
			)
		) {
			names.push( {
				places: placesOf( { from, to: office + 1 } ),
				kind: 'office',
			} );
		}
	}
	if ( /^.{2,7}$/.test( person ) && ! /[人员官]$/.test( person ) ) {
		names.push( {
			places: placesOf( { from: title! + 1, to: end } ),
			kind: 'person',
		} );
	}
	return names.filter( ( name ) => {
		const text = textOf(
			tokens,
			name.places[ 0 ]!,
			name.places.at( -1 )! + 1
		);
		return (
			text.length > 1 &&
			text.length <= LONGEST_NAME &&
			! NOBODY.test( text )
		);
	} );
}

function openingOf(
	outline: Outline,
	{ subject, to }: Clause
): [ number, number ] {
	const from =
		subject +
		Number( /^根?据$/.test( outline.tokens[ subject ]?.key ?? '' ) );
	const end = nameEnd( outline, from, to );
	// 食品科学 is not all of 食品科学与工程学院院长.
	const isNamed =
		from < to &&
		! /[spa]/.test( outline.roles[ from ]! ) &&
		outline.tokens[ end ]?.key !== '与';
	return [ from, isNamed ? end : from ];
}

/** The names of whoever a clause opens with. "He" and "the notice" are traced to an earlier clause. */
function namesOf( outline: Outline, voice: Clause ): Name[] {
	const { tokens, clauses, clauseAt } = outline;
	const [ from, end ] = openingOf( outline, voice );
	const text = textOf( tokens, from, end );
	const earlier = clauses.slice( 0, clauses.indexOf( voice ) );
	if ( SAME_SPEAKER.test( text ) || DOCUMENT.test( text ) ) {
		const known = clauseAt[ voice.about ?? -1 ];
		const issuer = earlier.find( ( { kind } ) => kind !== 'adjunct' );
		const meant =
			( known && earlier.includes( known ) && known ) ||
			( DOCUMENT.test( text ) &&
				issuer &&
				ISSUES.test( issuer.text ) &&
				issuer ) ||
			( /^(?:发言人|声明|研报|公告)$/.test( text ) &&
				earlier.findLast( ( { kind } ) => kind === 'attribution' ) );
		return meant ? namesOf( outline, meant ) : [];
	}
	// A person has a title only where the article first names them.
	const introduction = earlier.find( ( clause ) => {
		const whole = textOf( tokens, ...openingOf( outline, clause ) );
		return (
			whole.endsWith( text ) && isTitle( whole.slice( 0, -text.length ) )
		);
	} );
	return namesAt(
		outline,
		...( introduction
			? openingOf( outline, introduction )
			: ( [ from, end ] as [ number, number ] ) )
	);
}

/** The last attribution of the clause's paragraph, unless that only cites a paper or a record. */
function carriedTo(
	{ clauses, tokens }: Outline,
	clause: Clause
): Clause | undefined {
	const { paragraph, sentence } = tokens[ clause.from ]!;
	const voices = clauses.filter(
		( { kind, from } ) =>
			kind === 'attribution' &&
			tokens[ from ]!.paragraph === paragraph &&
			tokens[ from ]!.sentence <= sentence
	);
	const voice = voices.at( -1 );
	return voice &&
		voice.from < clause.from &&
		( ! isRecord( voice ) || /公告/.test( voice.text ) )
		? voice
		: undefined;
}

export function speakerFor(
	outline: Outline,
	clause: Clause
): Speaker | undefined {
	const voice = clause.voice ?? carriedTo( outline, clause );
	return (
		voice && {
			voice,
			names: namesOf( outline, voice ),
			isCarried: ! clause.voice,
		}
	);
}
