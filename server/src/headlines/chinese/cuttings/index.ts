/**
 * Headlines cut from the article by rule: a speaker, a subject, a clause and what goes on from it.
 * The rules keep a cutting true. Whether it reads well is for the rating to say.
 */
import { isRecord, keepsMood, keepsSpeaker, keepsYear } from '../claims.ts';
import type { Clause } from '../clause.ts';
import { piecesAt, type Wording } from '../drafting.ts';
import { leansBack } from '../grammar.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';
import { sequelsOf } from './sequels.ts';
import { speakerFor, type Speaker } from './speakers.ts';
import { openingsOf, type Opening } from './subjects.ts';
import { trimmingsOf } from './trimming.ts';

export interface Cutting {
	pieces: Wording;
	/** How it was made, for the rating. */
	traits: string[];
}

const SHORTEST = 8;
/** There are so many additions that the long ones are not worth rating. */
const LONGEST_WITH_ADDITION = 40;
const COLON = { key: ':', place: -1 };
/** A colon would lose what these verbs say. */
const TELLS_HOW = /^(?:宣布|批评|质疑|指控|警告|发现|提出|主张|形容)$/;

const isAddition = ( kind: string ): boolean =>
	kind === 'detail' || kind === 'fact';

function sizeOf( pieces: Wording ): number {
	return pieces.reduce( ( sum, { key } ) => sum + key.length, 0 );
}

/** The outline takes some statements for adjuncts, but nothing waits at the end of a sentence. */
function isClaimed(
	{ kind, subject, to }: Clause,
	{ tokens, roles }: Outline
): boolean {
	// 深圳对东盟进出口2万亿元 needs no verb.
	const givesFigure = /^N[Nn]*p[Nn]+fu+$/.test( roles.slice( subject, to ) );
	return (
		kind === 'statement' ||
		( kind === 'adjunct' && ( givesFigure || tokens[ to ]?.key === '。' ) )
	);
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
	const isOwnDeed =
		!! opener &&
		opener.key.length > 1 &&
		text.startsWith( opener.key ) &&
		opener.tag !== 'ns' &&
		speaker.names.length > 0;
	const isFact =
		subject !== 'lacking' &&
		( isOwnDeed || keepsSpeaker( outline, clause, places ) );
	const verb = clause.from - 1;
	const link =
		speaker?.voice.to === clause.from &&
		TELLS_HOW.test( tokens[ verb ]!.key )
			? piecesAt( outline, [ verb ] )
			: [ COLON ];
	return [
		...( isFact
			? [
					{
						pieces: [],
						traits: speaker
							? [
									speaker.isCarried
										? 'unsaid carried'
										: 'unsaid',
							  ]
							: [],
					},
			  ]
			: [] ),
		...( speaker?.names ?? [] )
			.filter(
				( _, __, names ) =>
					! names.some(
						( { places: name, kind } ) =>
							kind !== 'title' &&
							text.includes(
								textOf( tokens, name[ 0 ]!, name.at( -1 )! + 1 )
							)
					)
			)
			.map( ( name ) => ( {
				pieces: [ ...piecesAt( outline, name.places ), ...link ],
				traits: [
					`said by ${ name.kind }`,
					...( isFact ? [ 'said needlessly' ] : [] ),
					...( isRecord( speaker!.voice )
						? [ 'said on record' ]
						: [] ),
					speaker!.isCarried ? 'said carried' : 'said',
				],
			} ) ),
	];
}

function isWhole( outline: Outline, pieces: Wording ): boolean {
	const places = pieces.flatMap( ( { place } ) =>
		place < 0 ? [] : place
	);
	const quotes = pieces
		.map( ( { key } ) => key )
		.join( '' )
		.replace( /[^“”「」《》]/g, '' );
	return (
		! pieces.some( ( { key } ) => leansBack( key ) ) &&
		! quotes
			.replace( /“”|「」|《》/g, '' )
			.replace( /“”|「」|《》/g, '' ) &&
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
			...sequelsOf( outline, clause, trimmed ).map(
				( { pieces, kind } ) => ( { pieces, traits: [ kind ] } )
			),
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
							size <=
								( ending.traits.some( isAddition )
									? LONGEST_WITH_ADDITION
									: longest ) &&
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
