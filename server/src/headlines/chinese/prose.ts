/** The sentences of a Chinese article, less what no headline holds: datelines, bylines and asides. */
import type { Sentence } from '../../text/sentences.ts';

const LONGEST_SENTENCE = 400;

const ASIDE = /（[^（）]*）|\([^()]*\)|【[^【】]*】|〔[^〔〕]*〕|\[[^[\]]*\]/g;
const DATELINE =
	/^.{1,4}[网網社报報].{0,8}?\d+日[电電][，,：:]?|^.{0,20}?\d+日(?:消息|[电電讯訊](?![信视視力动動影池子商话話]))(?:[题題]：)?[，,：:]*|^.{0,6}?[报報网網社台][讯訊][，,：:]*|^(?:.{0,8}?|[记記从從].{0,24}?)(?:[获獲]悉|注意到|了解到|(?<![好坏壞]|[传傳曝爆有].*)消息(?=，))[，,：:]*|^.{2,8}／.{2,6}[报報][导導]|^[①-⑳•●■◆▲★]|^\d+[.、](?!\d)|^[，,、[]+|^#\d+ ?|^[请請][继繼][续續]往下[阅閱][读讀]\.*/;
const FURNITURE =
	/^(?:原[标標][题題]|[责責]任[编編][辑輯]|[来來]源|[图圖][片为為：]|作者|[编編]者按|本文)|^.{0,24}[电電][题題]：|[|｜丨\t]|追蹤中央社|https?:|直达链接/;
const ENDS = /[。！？!?；][”’」』）"]*$/;

/** Only two Latin words or figures keep a space between them. */
export function withoutSpaces( text: string ): string {
	return text
		.replace( /\p{Cf}/gu, '' )
		.replace( /\s+/g, ' ' )
		.replace( /(?<![\w%+.]) | (?!\w)/g, '' );
}

function cleaned( text: string ): string {
	return withoutSpaces( text.replace( ASIDE, '' ) )
		.replace( /(?<!\d),|,(?!\d{3})/g, '，' )
		.replace( DATELINE, '' );
}

/** Each keeps its place in the body, though its text is shorter. */
export function proseOf( all: Sentence[] ): Sentence[] {
	const sentences = all
		.map( ( sentence ) => ( {
			...sentence,
			text: sentence.text.slice( 0, LONGEST_SENTENCE ),
		} ) )
		.filter( ( { text } ) => ! FURNITURE.test( withoutSpaces( text ) ) )
		.map( ( sentence ) => ( {
			...sentence,
			text: cleaned( sentence.text ),
		} ) )
		.filter( ( { text } ) => /\p{sc=Han}/u.test( text ) );
	// A line that no full stop ends is a subheading, a byline or a caption, unless it is long.
	const full = sentences.filter(
		( { text } ) => ENDS.test( text ) || text.length > 40
	);
	return full.length ? full : sentences;
}
