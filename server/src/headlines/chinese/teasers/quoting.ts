/** Teasers that name a speaker and a topic, and hold back what was said. */
import type { Clause } from '../clause.ts';
import { speakerFor } from '../cuttings/speakers.ts';
import { piecesAt, placesOf, type Desk, type Wording } from '../drafting.ts';
import { leansBack } from '../grammar.ts';
import type { Outline } from '../outline.ts';
import { textOf } from '../source.ts';
import type { Statement } from '../statements.ts';
import { ownWords, type Tease } from './tease.ts';

/** A paper only passes on what others say. */
const SPEAKS =
	/^(?!.*(?:报道|报导|媒)).*(?:表示|认为|指出?|[说称]|强调|回应|透露|坦言|直言)$/;
const NO_TOPIC = /(?:方面?|政府|[部局]|人士?|内容|情况|成绩|公司|总统|等)$/;
const RAISES = /^(?:就|对于?|针对|关于|谈[到及]|问[到及]|围绕)$/;
const ANALYST = /证券|研报|分析师|经济学家|机构|银行|专家|教授|^[高瑞大小摩花中]..?$/;
const MOST_TOPICS = 2;
const LONGEST_NAME = 13;

interface Topic {
	places: number[];
	kind: 'raised' | 'subject' | 'object';
}

/** 就电池故障, in an attribution or just before it. */
function raisedIn( { tokens, roles }: Outline, voice: Clause ): Topic[] {
	const { sentence } = tokens[ voice.from ]!;
	return tokens.flatMap( ( token, place ) => {
		const [ phrase = '' ] =
			/^(?:[Nnm&d]|v(?=[Nn]))*[Nn]/.exec( roles.slice( place + 1, voice.to ) ) ?? [];
		return token.sentence === sentence && RAISES.test( token.key ) && phrase
			? {
					places: placesOf( { from: place + 1, to: place + 1 + phrase.length } ),
					kind: 'raised' as const,
			  }
			: [];
	} );
}

function topicsOf( { outline, salience }: Desk, voice: Clause, said: Clause[] ): Topic[] {
	const { roles, tokens } = outline;
	const weightOf = ( { places, kind }: Topic ): number =>
		places.reduce( ( sum, place ) => sum + salience[ place ]!.copied, 0 ) /
			Math.sqrt( places.length ) +
		Number( kind === 'raised' );
	const spoken = said.flatMap( ( { subject, predicate, to } ): Topic[] => {
		const [ object = '' ] =
			/(?<=[ve])[Nn]+$/.exec( roles.slice( predicate, to ) ) ?? [];
		return [
			{ places: placesOf( { from: subject, to: predicate } ), kind: 'subject' },
			{ places: placesOf( { from: to - object.length, to } ), kind: 'object' },
		];
	} );
	return [ ...raisedIn( outline, voice ), ...spoken ]
		.filter( ( { places } ) => {
			const [ first = 0, last = -1 ] = [ places[ 0 ], places.at( -1 ) ];
			const text = textOf( tokens, first, last + 1 );
			return (
				/^[Nnm][Nnmdv&]*$/.test( roles.slice( first, last + 1 ) ) &&
				/^(?:n|x|l|j|vn|term|title)/.test( tokens[ last ]!.tag ) &&
				/^.{4,16}$/.test( text ) &&
				! NO_TOPIC.test( text ) &&
				! places.some( ( place ) => leansBack( tokens[ place ]!.key ) )
			);
		} )
		.sort( ( a, b ) => weightOf( b ) - weightOf( a ) )
		.slice( 0, MOST_TOPICS );
}

export function quotingsOf( desk: Desk, stories: Statement[] ): Tease[] {
	const { outline } = desk;
	const { clauses, clauseAt } = outline;
	return clauses.flatMap( ( voice ) => {
		const said = clauses.filter(
			( clause ) => clause.voice === voice && clause.kind === 'statement'
		);
		if ( ! said.length || ! SPEAKS.test( voice.text ) ) {
			return [];
		}
		const answer = said[ 0 ]!.from;
		const replies = /回[应复覆]/.test( voice.text );
		const topics = topicsOf( desk, voice, said );
		return speakerFor( outline, said[ 0 ]! )!.names.flatMap( ( { places, kind } ) => {
			const name = piecesAt( outline, places );
			const text = name.map( ( { key } ) => key ).join( '' );
			const isApart = ( pieces: Wording ): boolean =>
				text.length <= LONGEST_NAME &&
				pieces.every( ( { key } ) => key !== name.at( -1 )!.key );
			const tease = ( traits: string[], pieces: Wording[], base?: Statement ): Tease => ( {
				pieces: pieces.flat(),
				type: pieces.at( -1 )![ 0 ]!.key.endsWith( '？' ) ? 'interrogative' : 'demonstrative',
				traits: [ 'quoting', ...traits, `by ${ kind }` ],
				base,
				answer,
			} );
			const comma = ownWords( '，' );
			const thus = ownWords( replies ? '这样回应' : '这样说' );
			const asked = ownWords( replies ? '如何回应？' : '怎么说？' );
			const afterStory = stories
				.filter(
					( { pieces } ) =>
						isApart( pieces ) &&
						pieces.every(
							( { place } ) => place < voice.from && clauseAt[ place ]!.voice !== voice
						)
				)
				.flatMap( ( story ) =>
					[ thus, asked ].map( ( ending ) =>
						tease( [ 'after story' ], [ story.pieces, comma, name, ending ], story )
					)
				);
			const onTopic = topics.flatMap( ( topic ) => {
				const words = piecesAt( outline, topic.places );
				const traits = [ 'on topic', `topic ${ topic.kind }` ];
				return isApart( words )
					? tease(
							traits,
							ANALYST.test( text )
								? [ name, ownWords( '怎么看' ), words, ownWords( '？' ) ]
								: [ ownWords( '谈' ), words, comma, name, thus ]
					  )
					: [];
			} );
			return [ ...afterStory, ...onTopic ];
		} );
	} );
}
