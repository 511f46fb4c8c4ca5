/** Teasers that the article has written itself: a question that it asks, and goes on to answer. */
import { piecesAt, placesOf } from '../drafting.ts';
import { leansBack } from '../grammar.ts';
import type { Outline } from '../outline.ts';
import { ownWords, type Tease } from './tease.ts';

/** A question that is put to someone, or that needs the sentence before it. */
const NOT_ALONE = /^(?:又|还|就|有没有|请问)|[他她它你您其]|双方|记者/;

export function ownQuestionsOf( outline: Outline ): Tease[] {
	const { clauses, tokens } = outline;
	return clauses.flatMap( ( { subject, from, to, text } ) => {
		const places = placesOf( {
			from: outline.roles[ from ] === 'c' ? subject : from,
			to,
		} );
		const answer = clauses.find(
			( other ) => other.from > to && other.kind === 'statement'
		);
		return tokens[ to ]?.key === '?' &&
			answer &&
			text.length >= 8 &&
			! NOT_ALONE.test( text ) &&
			places.every(
				( place ) =>
					( ! leansBack( tokens[ place ]!.key ) &&
						! tokens[ place ]!.quoted ) ||
					tokens[ place ]!.tag === 'term'
			)
			? {
					pieces: [
						...piecesAt( outline, places ),
						...ownWords( '？' ),
					],
					type: 'interrogative' as const,
					traits: [ 'own question' ],
					answer: answer.from,
			  }
			: [];
	} );
}
