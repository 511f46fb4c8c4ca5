/**
 * Headlines cut from the article by rule: a speaker, a subject, a clause and what goes on from it.
 * The rules keep a cutting true. Whether it reads well is for the rating to say.
 */
import { isRecord, keepsMood, keepsSpeaker, keepsYear } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { piecesAt, placesOf, type Wording } from '../drafting.ts';
import { leansBack } from '../grammar.ts';
import { mayAdd } from '../joins.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';
import { speakerFor, type Speaker } from './speakers.ts';
import { openingsOf, type Opening } from './subjects.ts';
import { trimmingsOf } from './trimming.ts';

export interface Cutting {
	pieces: Wording;
	/** How it was made, for the rating. */
	traits: string[];
}

const SHORTEST = 8;
/** How many clauses after the next two a second part may be found. */
const REACH = 3;
const COMMA = { key: '，', place: -1 };
const COLON = { key: ':', place: -1 };
const LAUNCH = /推出|发布|上架|上市|开[售卖]|发售|预[售约]/;
const PRICE = /^(?:售价|定价|首发价|到手价|起售价)[为仅]?\d[\d.]*万?[美日欧港]?元起?$/;
/** A colon would lose what these verbs say. */
const TELLS_HOW = /^(?:宣布|批评|质疑|指控|警告|发现|提出|主张|形容)$/;

function sizeOf( pieces: Wording ): number {
	return pieces.reduce( ( sum, { key } ) => sum + key.length, 0 );
}

/** The outline takes some statements for adjuncts, but nothing waits at the end of a sentence. */
function isClaimed( { kind, to }: Clause, { tokens }: Outline ): boolean {
	return (
		kind === 'statement' ||
		( kind === 'adjunct' && tokens[ to ]?.key === '。' )
	);
}

/** What may follow a clause after a comma: the next one or two, or a later one with the same subject. */
function sequelsOf(
	outline: Outline,
	clause: Clause,
	trimmed: Map< Clause, number[][] >
): Cutting[] {
	const { clauses, tokens, roles } = outline;
	const index = clauses.indexOf( clause );
	const goesOn = ( other?: Clause ): other is Clause =>
		!! other &&
		trimmed.has( other ) &&
		other.voice === clause.voice &&
		tokens[ other.from ]!.sentence === tokens[ clause.from ]!.sentence &&
		tokens[ other.from - 1 ]!.key !== ':';
	const formsOf = ( other: Clause, start: number ): Wording[] => {
		const forms = trimmed.get( other )!;
		return [ ...new Set( [ forms[ 0 ]!, forms.at( -1 )! ] ) ].map(
			( places ) => [
				COMMA,
				...piecesAt(
					outline,
					places.filter( ( place ) => place >= start )
				),
			]
		);
	};
	const startOf = ( { from }: Clause ): number =>
		from +
		Number(
			roles[ from ] === 'c' &&
				! /^(?:但是?|不过|其中)$/.test( tokens[ from ]!.key )
		);
	const as = ( trait: string, forms: Wording[] ): Cutting[] =>
		forms.map( ( pieces ) => ( { pieces, traits: [ trait ] } ) );
	// A date between two clauses does not part them.
	const [ next, third, ...further ] = clauses
		.slice( index + 1 )
		.filter( ( { from, to } ) => ! /^t[tl]*$/.test( roles.slice( from, to ) ) || ! /截至|目前|[今昨][天日]/.test( textOf( tokens, from, to ) ) );
	// 余额 may be another balance, so only a name tells that two subjects are one.
	const isOfSame = ( { about = -1 }: Clause ): boolean =>
		about === clause.about || about === clause.to - 1 || roles[ about ] === 'N';
	const price = LAUNCH.test( clause.text )
		? clauses.filter( ( { text } ) => PRICE.test( text ) )
		: [];
	const seconds = goesOn( next ) ? formsOf( next, startOf( next ) ) : [];
	return [
		...as( 'next', seconds ),
		...as(
			'next two',
			seconds.length && goesOn( third )
				? [
						[
							...seconds[ 0 ]!,
							...formsOf( third, startOf( third ) )[ 0 ]!,
						],
				  ]
				: []
		),
		...as(
			'price',
			price.length === 1 && price[ 0 ] !== next && ! tokens[ clause.from ]!.sentence
				? [ [ COMMA, ...piecesAt( outline, placesOf( price[ 0 ]! ) ) ] ]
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
				as( 'later', formsOf( other, other.predicate ) )
			),
	];
}

/** What goes before a clause: nothing if it is a fact, or else one of its speaker's names. */
function creditsOf(
	outline: Outline,
	clause: Clause,
	speaker: Speaker | undefined,
	{ subject }: Opening,
	places: number[]
): Cutting[] {
	const { tokens } = outline;
	const text = piecesAt( outline, places )
		.map( ( { key } ) => key )
		.join( '' );
	const opener = speaker && tokens[ speaker.voice.subject ];
	// 瑞银的汪涛称，瑞银上调…
	const isOwnDeed = !! opener && opener.key.length > 1 && text.startsWith( opener.key ) && opener.tag !== 'ns' && speaker.names.length > 0;
	const isFact =
		subject !== 'lacking' &&
		( isOwnDeed || keepsSpeaker( outline, clause, places ) );
	const verb = clause.from - 1;
	const link =
		speaker?.voice.to === clause.from && TELLS_HOW.test( tokens[ verb ]!.key )
			? piecesAt( outline, [ verb ] )
			: [ COLON ];
	return [
		...( isFact
			? [ { pieces: [], traits: speaker ? [ speaker.isCarried ? 'unsaid carried' : 'unsaid' ] : [] } ]
			: [] ),
		...( speaker?.names ?? [] )
			.filter(
				( name ) =>
					! text.includes(
						textOf( tokens, name.places[ 0 ]!, name.places.at( -1 )! + 1 )
					)
			)
			.map( ( name ) => ( {
				pieces: [ ...piecesAt( outline, name.places ), ...link ],
				traits: [
					`said by ${ name.kind }`,
					...( isFact ? [ 'said needlessly' ] : [] ),
					...( isRecord( speaker!.voice ) ? [ 'said on record' ] : [] ),
					speaker!.isCarried ? 'said carried' : 'said',
				],
			} ) ),
	];
}

function isWhole( outline: Outline, pieces: Wording ): boolean {
	const places = pieces.flatMap( ( { place } ) => ( place < 0 ? [] : place ) );
	const quotes = pieces.map( ( { key } ) => key ).join( '' ).replace( /[^“”「」《》]/g, '' );
	return (
		! pieces.some( ( { key } ) => leansBack( key ) ) &&
		! quotes.replace( /“”|「」|《》/g, '' ).replace( /“”|「」|《》/g, '' ) &&
		keepsMood( outline, places ) &&
		keepsYear( outline, places )
	);
}

export function cuttingsOf( outline: Outline, longest: number ): Cutting[] {
	const trimmed = new Map(
		outline.clauses
			.filter( ( clause ) => isClaimed( clause, outline ) )
			.map( ( clause ) => [ clause, trimmingsOf( outline, clause ) ] )
	);
	const cuttings: Cutting[] = [];
	for ( const [ clause, forms ] of trimmed ) {
		const speaker = speakerFor( outline, clause );
		const endings = [
			{ pieces: [], traits: [] },
			...sequelsOf( outline, clause, trimmed ),
		];
		for ( const opening of openingsOf( outline, clause ) ) {
			for ( const form of forms ) {
				const own = form.filter( ( place ) => place >= opening.start );
				const places = [ ...opening.borrowed, ...own ];
				const credits = own.length
					? creditsOf( outline, clause, speaker, opening, places )
					: [];
				for ( const credit of credits ) {
					for ( const ending of endings ) {
						const pieces = [
							...credit.pieces,
							...piecesAt( outline, places ),
							...ending.pieces,
						];
						const size = sizeOf( pieces );
						if (
							size >= SHORTEST &&
							size <= longest &&
							isWhole( outline, pieces )
						) {
							cuttings.push( {
								pieces,
								traits: [
									`subject ${ opening.subject }`,
									...credit.traits,
									...ending.traits,
								],
							} );
						}
					}
				}
			}
		}
	}
	return cuttings;
}
