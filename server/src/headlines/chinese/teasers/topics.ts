/** What a speaker talks about, in a phrase that the article has. */
import type { Clause } from '../clause.ts';
import { isBound } from '../cuts.ts';
import { piecesAt, placesOf, type Desk, type Wording } from '../drafting.ts';
import { leansBack } from '../grammar.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';

export interface Topic {
	places: number[];
	/** The article's own word for "about", if it has one. */
	lead?: Wording;
	/** For the rating. */
	traits: string[];
}

const RAISES = /^(?:就|对于|针对|关于|谈[到及]|被?问[到及])$/;
const NO_TOPIC =
	/(?:方面?|政府|[部局]|人士?|内容|情况|成绩|公司|总统|等|时间|问题|措施|工作|影响|作用|水平)$|^[等各]/;
const NOUNS = /m?[Nn](?:[Nn]|[vm](?=[Nn]))*/g;
const MOST_TOPICS = 3;

/** 针对电池故障, in the sentence of an attribution. */
function raisedIn( outline: Outline, voice: Clause ): Topic[] {
	const { tokens, roles, clauses } = outline;
	return clauses.flatMap( ( { from, to, kind, text } ) =>
		tokens[ from ]!.sentence === tokens[ voice.from ]!.sentence &&
		kind === 'adjunct' &&
		RAISES.test( tokens[ from ]!.key ) &&
		/[Nnm]/.test( roles[ to - 1 ]! ) &&
		/^.{6,22}$/.test( text )
			? {
					places: placesOf( { from: from + 1, to } ),
					lead: piecesAt( outline, [ from ] ),
					traits: [ 'topic raised' ],
			  }
			: []
	);
}

function spokenIn( outline: Outline, clause: Clause, story: string ): Topic[] {
	const { tokens, roles } = outline;
	const { subject, predicate, to: end } = clause;
	return [
		[ subject, predicate ],
		[ predicate, end ],
	].flatMap( ( [ start, stop ] ) =>
		[ ...roles.slice( start, stop ).matchAll( NOUNS ) ].flatMap(
			( { 0: found, index } ) => {
				const from = start! + index;
				const to = from + found.length;
				const text = textOf( tokens, from, to );
				const isWhole =
					! isBound( outline, from ) && ! isBound( outline, to );
				const traits = {
					'topic is the subject':
						from === subject && to === predicate,
					'topic ends its clause': to === end,
					'topic has a verb': found.includes( 'v' ),
					'topic is a name': /^N+$/.test( found ),
					'topic is short': text.length < 5,
					'topic recurs': story.split( text ).length > 2,
				};
				return isWhole &&
					/^(?:n[^rs]?|x|l|j|vn|term|title)$/.test(
						tokens[ to - 1 ]!.tag
					) &&
					/^(?:.{4,16}|.股|楼市|[金油房]价)$/.test( text ) &&
					! NO_TOPIC.test( text )
					? {
							places: placesOf( { from, to } ),
							traits: Object.entries( traits ).flatMap(
								( [ trait, holds ] ) => ( holds ? trait : [] )
							),
					  }
					: [];
			}
		)
	);
}

export function topicsOf(
	{ outline, salience }: Desk,
	voice: Clause,
	said: Clause[]
): Topic[] {
	const { tokens } = outline;
	const story = textOf( tokens, 0, tokens.length );
	const weightOf = ( { places }: Topic ): number =>
		places.reduce( ( sum, place ) => sum + salience[ place ]!.copied, 0 ) /
		Math.sqrt( places.length );
	return [
		...raisedIn( outline, voice ),
		...said
			.flatMap( ( clause ) => spokenIn( outline, clause, story ) )
			.sort( ( a, b ) => weightOf( b ) - weightOf( a ) ),
	]
		.filter(
			( { places } ) =>
				! places.some( ( place ) => leansBack( tokens[ place ]!.key ) )
		)
		.slice( 0, MOST_TOPICS );
}
