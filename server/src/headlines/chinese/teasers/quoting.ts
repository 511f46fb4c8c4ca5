/** Teasers that name a speaker and a topic, and hold back what was said. */
import { speakerFor } from '../cuttings/speakers.ts';
import { piecesAt, type Desk, type Wording } from '../drafting.ts';
import type { Statement } from '../statements.ts';
import { ownWords, type Tease } from './tease.ts';
import { topicsOf } from './topics.ts';

/** A paper only passes on what others say. */
const SPEAKS =
	/^(?!.*(?:报道|报导|媒)).*(?:表示|认为|指出?|[说称]|强调|回应|透露|坦言|直言|批评|警告|重申)$/;
const ANALYST =
	/证券|研报|分析师|经济学家|机构|银行|专家|教授|^[高瑞大小摩花中]..?$/;
const LONGEST_NAME = 13;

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
		const heard = said.map( ( { text } ) => text ).join();
		const sharedWith = ( { pieces }: Statement ): number =>
			Math.min(
				2,
				pieces.filter(
					( { key } ) => key.length > 1 && heard.includes( key )
				).length
			);
		const topics = topicsOf( desk, voice, said );
		return speakerFor( outline, said[ 0 ]! )!.names.flatMap(
			( { places, kind } ) => {
				const name = piecesAt( outline, places );
				const text = name.map( ( { key } ) => key ).join( '' );
				const isApart = ( pieces: Wording ): boolean =>
					text.length <= LONGEST_NAME &&
					pieces.every( ( { key } ) => key !== name.at( -1 )!.key );
				const tease = (
					traits: string[],
					pieces: Wording[],
					base?: Statement
				): Tease => ( {
					pieces: pieces.flat(),
					type: pieces.at( -1 )![ 0 ]!.key.endsWith( '？' )
						? 'interrogative'
						: 'demonstrative',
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
								( { place } ) =>
									place < voice.from &&
									clauseAt[ place ]!.voice !== voice
							)
					)
					.flatMap( ( story ) =>
						[ thus, asked ].map( ( ending ) =>
							tease(
								[
									'after story',
									`shares ${ sharedWith( story ) }`,
								],
								[ story.pieces, comma, name, ending ],
								story
							)
						)
					);
				const onTopic = topics.flatMap( ( topic ) => {
					const words = piecesAt( outline, topic.places );
					const traits = [ 'on topic', ...topic.traits ];
					return isApart( words )
						? tease(
								traits,
								ANALYST.test( text )
									? [
											name,
											ownWords( '怎么看' ),
											words,
											ownWords( '？' ),
									  ]
									: [
											topic.lead ?? ownWords( '谈' ),
											words,
											comma,
											name,
											thus,
									  ]
						  )
						: [];
				} );
				return [ ...afterStory, ...onTopic ];
			}
		);
	} );
}
