/** What a clause is about when it does not name it. No answer is better than a wrong one. */
import type { Clause } from './clause.ts';
import { textOf, type Token } from './source.ts';

const IS_THE_SAME = /^(?:该?公司|该?集团|该[行司局部院校会])$/;
const LAUNCHES =
	/推出|首发(?![价\d])|发售|发布(?!会)|上架|上线|带来|公布|印发|出台|曝光|开售|开启预/;
const DESCRIBES =
	/^(?:[将可还并均]|主要)?(?:搭载|采用|配备|支持|内置|提供|包[含括]|涵盖|主打|具备|拥有|售|定|首发|到手|可选|适用|基于|旨在|明确|涉及|共)/;
const ANY_PRODUCT =
	/^(?:该|这[款一]?|此款)(?:系列|新?[品机车款]|产品|机型|车型)/;

/** Such a clause tells of the whole event before it, or of its object. */
const FOLLOWS_FROM =
	/^[已将共还也并均]?(?:[是为即令使让共约有达以由赠]|导致|造成|引发|成为|包括|涉及|标志|意味|旨在|分别|预计|其中|[进从]而|亦即|也就是|特别是|尤其|反映|加剧|拖累|有效|接替)/;
const COMPARES = /^(?:[同环]比|按[年月季]|[较比占创增升跌]|少过|多过|[高低]于)/;

function personIn( earlier: Clause[], tokens: Token[] ): number | undefined {
	const people = earlier.flatMap( ( { about = -1 } ) =>
		tokens[ about ]?.tag.startsWith( 'nr' ) ? about : []
	);
	return new Set( people.map( ( place ) => tokens[ place ]!.key ) ).size === 1
		? people.at( -1 )
		: earlier.findLast(
				( { kind, about = -1 } ) =>
					kind === 'attribution' &&
					about >= 0 &&
					! /(?:中心|公司|[部局署府会社报])$/.test(
						tokens[ about ]!.key
					)
		  )?.about;
}

function companyIn( earlier: Clause[] ): number | undefined {
	const first = earlier.find( ( { kind } ) => kind !== 'adjunct' );
	return first && ! /显示$|^根?据|报告|研报/.test( first.text )
		? first.about
		: undefined;
}

function productIn( earlier: Clause[], roles: string ): number | undefined {
	const [ launch, ...others ] = earlier.filter( ( { text } ) =>
		LAUNCHES.test( text )
	);
	// With two products in the story, there is no telling which is meant.
	const hasRival = others.some(
		( { refersBack, from, to } ) =>
			! refersBack && roles.slice( from, to ).includes( 'N' )
	);
	if (
		! launch ||
		hasRival ||
		launch !== earlier.find( ( { kind } ) => kind === 'statement' )
	) {
		return undefined;
	}
	return /v[eumf]*[Nn].*[Nn]$|vN$/.test(
		roles.slice( launch.predicate, launch.to )
	)
		? launch.to - 1
		: launch.about;
}

/** Whether its subject is a bare noun, such as 平台, that ends a longer name in the lead. */
export function namesAgain(
	{ from, subject, predicate }: Clause,
	tokens: Token[],
	roles: string
): boolean {
	return (
		roles.slice( subject, predicate ) === 'n' &&
		tokens.some(
			( { key, sentence }, place ) =>
				! sentence &&
				place < from &&
				key === tokens[ subject ]!.key &&
				/^[Nn]{3}(?![Nnd])/.test(
					roles.slice( Math.max( 0, place - 2 ) )
				)
		)
	);
}

/** For a clause whose subject refers back. */
export function antecedentOf(
	clause: Clause,
	earlier: Clause[],
	tokens: Token[],
	roles: string
): number | undefined {
	const phrase = textOf( tokens, clause.subject, clause.predicate );
	if ( /^[他她]$/.test( phrase ) ) {
		return tokens[ clause.subject ]!.quoted
			? undefined
			: personIn( earlier, tokens );
	}
	if ( /^[其它]$/.test( phrase ) ) {
		const named = earlier.findLast( ( { about } ) => about !== undefined );
		return named &&
			! LAUNCHES.test( named.text ) &&
			! /显示$|^根?据/.test( named.text )
			? named.about
			: undefined;
	}
	if ( IS_THE_SAME.test( phrase ) ) {
		return companyIn( earlier );
	}
	if ( ANY_PRODUCT.test( phrase ) ) {
		return productIn( earlier, roles );
	}
	// 该邮轮 is the first phrase that ends in 邮轮.
	const noun = phrase.replace( /^(?:该|[这此本][一个款项次届家座]?)/, '' );
	const place = tokens.findIndex(
		( { key }, at ) =>
			at < clause.from &&
			key.endsWith( noun ) &&
			/^[Nn]N*(?![Nnd])/.test( roles.slice( at ) )
	);
	// Its name may follow: 无人机FIMI X8.
	const name = /^N*/.exec( roles.slice( place + 1 ) )![ 0 ].length;
	return noun && place >= 0 ? place + name : undefined;
}

/** For a clause that has no subject. */
export function inheritedBy(
	{ text, from, to }: Clause,
	before: Clause | undefined,
	roles: string
): number | undefined {
	if ( ! before || before.kind === 'attribution' ) {
		return before?.about;
	}
	const rest = roles.slice( before.predicate, before.to );
	if ( LAUNCHES.test( before.text ) && /[Nn]$/.test( rest ) ) {
		if ( DESCRIBES.test( text ) ) {
			return before.to - 1;
		}
		return /^(?:继续|并?[宣表呼要]|拟)/.test( text )
			? before.about
			: undefined;
	}
	// A comparison is about the figure before it, which may be an object's.
	if ( COMPARES.test( text ) ) {
		return /^[^Nn]*f/.test( rest ) ? before.about : undefined;
	}
	// 拿地规模同比下降 has a subject after all.
	const hasOwn = /^&|^[at]*v[Nn]+a+v/.test( roles.slice( from, to ) );
	// 研发了新内存，可以… goes on about the object.
	const describesObject =
		/v.*[Nn]$/.test( rest ) &&
		/^(?:可|能|具[有备]|拥有|位于|被|用于)/.test( text );
	const isUnsure =
		hasOwn ||
		describesObject ||
		/[人名]$/.test( before.text ) ||
		FOLLOWS_FROM.test( text );
	return isUnsure || before.kind === 'unclaimed' ? undefined : before.about;
}
