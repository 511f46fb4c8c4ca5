/** The opening of an article as the generator reads it: words that know their place. */
import { readQuantities, type Quantity } from '../../numbers/index.ts';
import { categoryOf, type Category } from '../../numbers/quantity.ts';
import type { Sentence } from '../../text/sentences.ts';
import type { Segmenter, Word } from './words.ts';

export interface Token extends Word {
	sentence: number;
	paragraph: number;
	/** Counted through the whole source. A clause ends with its mark. */
	clause: number;
	quoted: boolean;
	/** The figure that it is, or is part of. Its offsets are into the sentence. */
	quantity?: Quantity;
	category?: Category;
}

export interface Source {
	tokens: Token[];
	sentences: Sentence[];
	form: NumberForm;
}

/** How a figure is shown to the model (Chu, Chen, Huang and Chen 2020). */
export type NumberForm = 'token' | 'digit';

const ENDS_CLAUSE = /^[，;:。!?]$/;
const PEOPLE = /^[多余餘]?[人名位]/;

export function endsClause( { key }: Word ): boolean {
	return ENDS_CLAUSE.test( key );
}

function inForm( word: Word, form: NumberForm ): Word[] {
	return form === 'digit' && word.tag === 'figure'
		? [ ...word.key ].map( ( key, place ) => ( {
				...word,
				key,
				text: word.text[ place ]!,
				start: word.start + place,
		  } ) )
		: [ word ];
}

/** Reads whole sentences until it has `size` words, and cuts the last one only if it runs far over. */
export function sourceOf(
	prose: Sentence[],
	segment: Segmenter,
	size: number,
	form: NumberForm = 'token'
): Source {
	const source: Source = { tokens: [], sentences: [], form };
	let [ clause, paragraph, count, quoted ] = [ 0, 0, 0, false ];
	for ( const sentence of prose ) {
		if ( count >= size ) {
			break;
		}
		const { text } = sentence;
		const quantities = readQuantities( text, 'zh' );
		const all = segment( text );
		const room = Math.round( 1.4 * size ) - count;
		const words =
			all.length > room
				? all.slice(
						0,
						all.slice( 0, room ).findLastIndex( endsClause ) + 1
				  )
				: all;
		if ( ! words.length ) {
			continue;
		}
		paragraph += Number(
			sentence.start !== source.sentences.at( -1 )?.end
		);
		for ( const word of words.flatMap( ( w ) => inForm( w, form ) ) ) {
			const quantity = quantities.find(
				( { span } ) =>
					word.tag !== 'title' &&
					span.start < word.start + word.text.length &&
					word.start < span.end
			);
			quoted ||= /^[“「]$/.test( word.key );
			source.tokens.push( {
				...word,
				sentence: source.sentences.length,
				paragraph,
				clause,
				quoted,
				quantity,
				category:
					quantity &&
					categoryOf(
						quantity,
						PEOPLE.test( text.slice( quantity.span.end ) )
					),
			} );
			quoted &&= ! /^[”」]$/.test( word.key );
			clause += endsClause( word ) ? 1 : 0;
		}
		clause += endsClause( words.at( -1 )! ) ? 0 : 1;
		count += words.length;
		source.sentences.push( sentence );
	}
	return source;
}

/** The keys of a stretch of tokens. */
export function textOf( tokens: Token[], from: number, to: number ): string {
	return tokens
		.slice( from, to )
		.map( ( { key } ) => key )
		.join( '' );
}
