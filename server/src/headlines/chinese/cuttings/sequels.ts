/** What may follow a clause after a comma. */
import { isRecord } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { piecesAt, placesOf, type Wording } from '../drafting.ts';
import { mayAdd } from '../joins.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';

export interface Sequel {
	/** With their comma. */
	pieces: Wording;
	kind: 'next' | 'next two' | 'later' | 'price' | 'detail' | 'fact';
}

/** The forms of each clause that claims something, as `trimmingsOf` gives them. */
export type Trimmed = Map< Clause, number[][] >;

const COMMA = { key: '，', place: -1 };
/** How many clauses after the next two one with the same subject may come. */
const REACH = 3;
/** The news is in so many of the first statements, and its details within so many sentences of it. */
const NEWS = { clauses: 2, sentences: 3 };
const LAUNCH = /推出|发布|上架|上市|开[售卖]|发售|预[售约]/;
const PRICE =
	/^(?:售价|定价|首发价|到手价|起售价)[为仅]?\d[\d.]*万?[美日欧港]?元起?$/;
/** Straight after the news, such a subject can only be what the news is about. */
const THE_SAME =
	/^(?:该|[这此本][一款次项届]?)?(?:活动|项目|工程|产品|新[品机车]|机型?|车|系列|版本|通知|意见|方案|办法|报告|大[会赛]|展[会览]|论坛|基地|《.{2,4}》)$/;

function formsOf(
	outline: Outline,
	forms: number[][],
	start: number
): Wording[] {
	return [ ...new Set( [ forms[ 0 ]!, forms.at( -1 )! ] ) ].map(
		( places ) => [
			COMMA,
			...piecesAt(
				outline,
				places.filter( ( place ) => place >= start )
			),
		]
	);
}

function startOf( { roles, tokens }: Outline, { from }: Clause ): number {
	return (
		from +
		Number(
			roles[ from ] === 'c' &&
				! /^(?:但是?|不过|其中)$/.test( tokens[ from ]!.key )
		)
	);
}

/** Later clauses that add to the news: a detail of the same thing, or a fact with a subject of its own. */
function additionsTo(
	outline: Outline,
	news: Clause,
	trimmed: Trimmed
): Sequel[] {
	const { clauses, tokens } = outline;
	const sentenceOf = ( { from }: Clause ): number => tokens[ from ]!.sentence;
	const found: Sequel[] = [];
	let [ isSame, hasRival, sentence ] = [ true, false, sentenceOf( news ) ];
	for ( const clause of clauses.slice( clauses.indexOf( news ) + 1 ) ) {
		const { subject, predicate, refersBack, voice, kind } = clause;
		const phrase = textOf( tokens, subject, predicate );
		if ( sentenceOf( clause ) > sentenceOf( news ) + NEWS.sentences ) {
			break;
		}
		// A sentence without a subject goes on about the news only if it comes straight after it.
		isSame &&=
			sentenceOf( clause ) <=
			Math.max( sentence, sentenceOf( news ) + 1 );
		sentence = sentenceOf( clause );
		if ( phrase && kind !== 'adjunct' ) {
			const noun = phrase.replace(
				/^(?:该|[这此本][一个款项次届家座]?)/,
				''
			);
			const namesNews = noun.length > 1 && news.text.includes( noun );
			isSame =
				! hasRival &&
				( THE_SAME.test( phrase ) || ( refersBack && namesNews ) );
			hasRival ||= ! isSame && ! namesNews && LAUNCH.test( clause.text );
		}
		const forms = trimmed.get( clause );
		const keepsVoice = voice
			? voice === news.voice || ( ! news.voice && isRecord( voice ) )
			: ! news.voice && ! tokens[ clause.to - 1 ]!.quoted;
		const add = ( start: number, as: Sequel[ 'kind' ] ): number =>
			found.push(
				...formsOf( outline, forms!, start ).map( ( pieces ) => ( {
					pieces,
					kind: as,
				} ) )
			);
		if ( forms && keepsVoice && isSame ) {
			add( predicate, 'detail' );
		} else if (
			forms &&
			keepsVoice &&
			phrase &&
			! refersBack &&
			! news.text.includes( phrase )
		) {
			add( subject, 'fact' );
		}
	}
	return found;
}

export function sequelsOf(
	outline: Outline,
	clause: Clause,
	trimmed: Trimmed
): Sequel[] {
	const { clauses, tokens, roles } = outline;
	const goesOn = ( other?: Clause ): other is Clause =>
		!! other &&
		trimmed.has( other ) &&
		other.voice === clause.voice &&
		tokens[ other.from ]!.sentence === tokens[ clause.from ]!.sentence &&
		tokens[ other.from - 1 ]!.key !== ':';
	const whole = ( other: Clause ): Wording[] =>
		formsOf( outline, trimmed.get( other )!, startOf( outline, other ) );
	const as = ( kind: Sequel[ 'kind' ], forms: Wording[] ): Sequel[] =>
		forms.map( ( pieces ) => ( { pieces, kind } ) );
	// "So far" between two clauses does not part them.
	const [ next, third, ...further ] = clauses
		.slice( clauses.indexOf( clause ) + 1 )
		.filter(
			( { from, to, text } ) =>
				! /^t[tl]*$/.test( roles.slice( from, to ) ) ||
				! /截至|目前/.test( text )
		);
	// 余额 may be another balance, so only a name tells that two subjects are one.
	const isOfSame = ( { about = -1 }: Clause ): boolean =>
		about === clause.about ||
		about === clause.to - 1 ||
		roles[ about ] === 'N';
	const isNews = [ ...trimmed.keys() ].indexOf( clause ) < NEWS.clauses;
	const [ price, otherPrice ] = clauses.filter( ( { text } ) =>
		PRICE.test( text )
	);
	const seconds = goesOn( next ) ? whole( next ) : [];
	return [
		...as( 'next', seconds ),
		...as(
			'next two',
			seconds.length && goesOn( third )
				? [ [ ...seconds[ 0 ]!, ...whole( third )[ 0 ]! ] ]
				: []
		),
		...as(
			'price',
			price && ! otherPrice && isNews && LAUNCH.test( clause.text )
				? [ [ COMMA, ...piecesAt( outline, placesOf( price ) ) ] ]
				: []
		),
		...[ third ?? [], further.slice( 0, REACH ) ]
			.flat()
			.filter(
				( other ) =>
					trimmed.has( other ) &&
					isOfSame( other ) &&
					mayAdd( outline, clause.to - 1, other.predicate )
			)
			.flatMap( ( other ) =>
				as(
					'later',
					formsOf( outline, trimmed.get( other )!, other.predicate )
				)
			),
		...( isNews ? additionsTo( outline, clause, trimmed ) : [] ),
	];
}
