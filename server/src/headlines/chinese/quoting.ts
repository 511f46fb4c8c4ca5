/** Teasers that name a speaker, and hold back what was said. */
import { speakerOf } from './claims.ts';
import { isBound } from './cuts.ts';
import { placesOf, type Desk } from './drafting.ts';
import type { Clause } from './clause.ts';
import type { Outline } from './outline.ts';
import { textOf } from './source.ts';
import { storyIn, type Statement } from './statements.ts';
import type { Tease } from './teasing.ts';

/** A paper only passes on what others say. */
const SPEAKS = /^(?!.*(?:报道|报导|媒)).*(?:表示|认为|指出?|[说称]|强调|回应)$/;
const NO_TOPIC = /(?:方面?|政府|部|人士?|内容|情况|成绩)$/;

type Stretch = Pick< Clause, 'from' | 'to' >;

/** With a title, if that is short. */
function nameOf( outline: Outline, voice: Clause ): Stretch | undefined {
	const { tokens, roles, clauseAt } = outline;
	const last = speakerOf( outline, voice );
	if ( last === undefined ) {
		return undefined;
	}
	const [ { subject, predicate }, to ] = [ clauseAt[ last ]!, last + 1 ];
	const whole = textOf( tokens, subject, to );
	if (
		last < predicate &&
		/^(?!.*[今昨][天日]).{3,12}$/.test( whole ) &&
		/^[Nnm]*N[Nnm]*$/.test( roles.slice( subject, to ) )
	) {
		return { from: subject, to };
	}
	let from = last;
	while ( isBound( outline, from ) ) {
		from--;
	}
	return tokens[ last ]!.tag.startsWith( 'nr' ) &&
		/^.{3,5}$/.test( textOf( tokens, from, to ) )
		? { from, to }
		: undefined;
}

/** The subject or the object of a clause, if the story is about it. */
function topicOf(
	{ outline, salience }: Desk,
	{ subject, predicate, to: end }: Clause
): Stretch | undefined {
	const { roles, tokens } = outline;
	const object =
		/(?<=[ve])[Nn]+$/.exec( roles.slice( predicate, end ) )?.[ 0 ].length ??
		0;
	const weightOf = ( { from, to }: Stretch ): number =>
		Math.max(
			...salience.slice( from, to ).map( ( { copied } ) => copied )
		);
	return [
		{ from: subject, to: predicate },
		{ from: end - object, to: end },
	]
		.filter( ( stretch ) => {
			const { from, to } = stretch;
			const text = textOf( tokens, from, to );
			return (
				/^[Nn][Nnmd]*$/.test( roles.slice( from, to ) ) &&
				/^(?:n|x|l|j|vn|term|title)/.test( tokens[ to - 1 ]!.tag ) &&
				/^.{4,14}$/.test( text ) &&
				! NO_TOPIC.test( text ) &&
				weightOf( stretch ) > 0.12
			);
		} )
		.sort( ( a, b ) => weightOf( b ) - weightOf( a ) )[ 0 ];
}

export function quotingsOf( desk: Desk, statements: Statement[] ): Tease[] {
	const { outline } = desk;
	const { clauses, tokens } = outline;
	const story = storyIn( statements );
	const piecesOf = ( stretch: Stretch ): Tease[ 'pieces' ] =>
		placesOf( stretch ).map( ( place ) => ( {
			key: tokens[ place ]!.key,
			place,
		} ) );
	const shares = ( pieces: Tease[ 'pieces' ], { to }: Stretch ): boolean =>
		pieces.some( ( { key } ) => key === tokens[ to - 1 ]!.key );
	return clauses.flatMap( ( clause ) => {
		const { voice, kind, from: answer } = clause;
		const name =
			voice &&
			kind === 'statement' &&
			SPEAKS.test( voice.text ) &&
			nameOf( outline, voice );
		if ( ! name ) {
			return [];
		}
		const verb = voice.text.includes( '回应' ) ? '这样回应' : '这样说';
		const about = ( opening: Tease[ 'pieces' ], merit: number ): Tease[] =>
			shares( opening, name )
				? []
				: [
						{
							pieces: [
								...opening,
								{ key: '，', place: -1 },
								...piecesOf( name ),
								{ key: verb, place: -1 },
							],
							merit,
							type: 'demonstrative',
						},
				  ];
		const topic = topicOf( desk, clause );
		const isAfterStory =
			story &&
			story.pieces.every(
				( { place } ) =>
					place < voice.from && ! outline.clauseAt[ place ]!.voice
			);
		return [
			...( isAfterStory
				? about(
						story.pieces,
						story.fluency - 0.6 - tokens[ answer ]!.sentence / 20
				  )
				: [] ),
			...( topic
				? about(
						[ { key: '谈', place: -1 }, ...piecesOf( topic ) ],
						desk.weightOf( clause ) - 1.1
				  )
				: [] ),
		];
	} );
}
