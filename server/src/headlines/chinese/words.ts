import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';
import { fold } from '../../numbers/read/fold.ts';

export interface Word {
	/** As the article has it. */
	text: string;
	/** In Simplified characters and lower case, for look-up. */
	key: string;
	/** A part of speech in jieba's set, or one of `figure`, `latin`, `title` and `term`. */
	tag: string;
	start: number;
}

export type Segmenter = ( text: string ) => Word[];

/** What a headline takes whole or not at all. */
const WHOLE = new RegExp(
	[
		'(?<title>《[^《》]{1,30}》)',
		'(?<term>[“「『][^“”「」『』，。]{1,20}[”」』])',
		'(?<ns>也门)',
		'(?<n>公告(?=[，称显]))',
		'(?<latin>\\d*[a-z][a-z\\d]*(?:[.+&-][a-z\\d]+| [a-z][a-z\\d]*| \\d+(?![\\d.]*[年月日元万亿%]))*\\+?)',
		'(?<figure>(?:(?<![\\d%])-)?\\d+(?:[.,:]\\d+)*(?:[a-z]+|[多余]?[百千万亿]+|%)?)',
	].join( '|' ),
	'g'
);

/** The dictionary takes half a second to load, so keep the result. */
export function loadSegmenter(): Segmenter {
	const jieba = Jieba.withDict( dict );
	return ( text ) => {
		const folded = fold( text );
		const words: Word[] = [];
		let start = 0;
		const take = ( length: number, tag: string ): void => {
			const key = folded.slice( start, start + length );
			if ( key.trim() ) {
				words.push( {
					text: text.slice( start, start + length ),
					key,
					tag,
					start,
				} );
			}
			start += length;
		};
		const segmentUpTo = ( end: number ): void => {
			for ( const { word, tag } of jieba.tag(
				folded.slice( start, end ),
				true
			) ) {
				const isMark = ! /[\p{L}\p{N}]/u.test( word );
				take( word.length, isMark ? 'w' : tag );
			}
		};
		for ( const { 0: whole, index, groups } of folded.matchAll( WHOLE ) ) {
			segmentUpTo( index );
			take(
				whole.length,
				Object.keys( groups! ).find( ( name ) => groups![ name ] )!
			);
		}
		segmentUpTo( folded.length );
		return words;
	};
}
