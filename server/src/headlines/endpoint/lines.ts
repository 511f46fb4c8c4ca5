/** Finds the headlines in a chat model's reply. */
import type { Language } from '../../contract/shared.ts';
import { isForeign } from '../../text/language.ts';
import { isBalanced } from '../../text/marks.ts';
import { wordsOf } from '../../text/terms.ts';
import type { Reply } from './chat.ts';

const LONGEST_LINE = 400;

// Some chat templates open the block themselves, so that the reply only closes it.
const UP_TO_END_OF_THOUGHT = /^[^]*<\/(?:think|thinking|reasoning)>/i;
const OPEN_THOUGHT = /<(?:think|thinking|reasoning)>[^]*$/i;

const MARKER =
	/^(?:(?:[-*+>]|#{1,6})\s+|[•·]\s*|[(（]?\d{1,2}(?:[)）、]|[.．](?!\d)|:\s)\s*|[一二三四五六七八九十]、|[①-⑳]\s*)+/u;
const LABEL =
	/^(?:(?:(?:plain|number|teaser|suggested|accurate|news) )?(?:headline|title|option|teaser)|(?:新[闻聞])?[标標][题題])\s*#?[\d一二三四五六七八九十]*\s*[:：]\s*/i;
const TALLY =
	/\s*[(（[](?:[约約共]?\d+\s*(?:char\w*|words|[个個]?字符?)|teaser|plain|question)[)）\]]$/i;
const CHATTER =
	/[:：]$|^(?:sure|certainly|of course|okay|ok|sorry|note|explanation)[,!.:]|^(?:here(?: is| are|['’]s)|below|these|th(?:is|e above)|each|all)\b.*\b(?:headlines?|titles?|options|suggestions)\b|^(?:I hope|hope th|let me know|as an AI|I(?: am|['’]m) (?:sorry|unable)|I can(?:not|['’]t) (?:help|write|provide|assist)|would you like)|^(?:好的|[当當]然|抱歉)[，,！!。]|^(?:注|註|[说說]明)[：:]|^(?:以[下上]|下面|[这這]些|希望).*[标標][题題]|^希望.*[帮幫]助/i;
// A headline is plain text.
const MARKUP = /<\/?[a-z|]|https?:\/\/|[{}|\uFFFD]|\p{Cc}/iu;
const DANGLES =
	/(?:\s(?:a|an|the|of|and|or|but|its|their|than)|[,;&，、；–—-])$/;
const PAIRS = [ '""', "''", '“”', '‘’', '「」', '『』', '《》', '【】', '[]' ];

/** "A" meets "B" begins and ends with a mark, and is not wrapped in them. */
function unwrapped( line: string ): string {
	const inside = line.slice( 1, -1 );
	const pair = PAIRS.find(
		( marks ) => marks === line[ 0 ]! + line.at( -1 )
	);
	const marks = inside.replace(
		/(?<=\p{sc=Latin})['’](?=\p{sc=Latin})/gu,
		''
	);
	if ( ! pair || ! marks.includes( pair[ 1 ]! ) ) {
		return pair ? inside : line;
	}
	const opens = marks.indexOf( pair[ 0 ]! );
	return opens >= 0 && opens < marks.indexOf( pair[ 1 ]! ) ? inside : line;
}

function withoutStop( line: string ): string {
	return line.replace( /(?<!\.\p{L}|\.)\.$|。$/u, '' );
}

function bare( line: string ): string {
	const plain = line
		.replace( /\*\*|__|`|<\/?(?:headline|title) ?\d*>/gi, '' )
		.replace( /\s+/g, ' ' )
		.trim()
		.replace( MARKER, '' )
		.replace( /^([*_])(.+)\1$/, '$2' )
		.replace( LABEL, '' )
		.replace( TALLY, '' )
		.replace( /(?<=^".*"),$/, '' );
	return withoutStop( unwrapped( withoutStop( plain ) ).trim() );
}

function isInLanguage( line: string, lang: Language ): boolean {
	return (
		/\p{sc=Han}/u.test( line ) === ( lang === 'zh' ) &&
		! /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test( line ) &&
		! isForeign( line, lang )
	);
}

/** The lines that are whole, and are not the model's reasoning. */
export function linesOf( { text, finished }: Reply ): string[] {
	return text
		.replace( UP_TO_END_OF_THOUGHT, '' )
		.replace( OPEN_THOUGHT, '' )
		.split( /[\r\n]/ )
		.slice( 0, finished ? undefined : -1 )
		.filter( ( line ) => line.trim() );
}

export function headlinesIn( reply: Reply, lang: Language ): string[] {
	const headlines = linesOf( reply )
		.filter( ( line ) => line.length <= LONGEST_LINE )
		.map( bare )
		.filter(
			( line ) =>
				wordsOf( line ).length >= ( lang === 'zh' ? 6 : 3 ) &&
				! [ CHATTER, MARKUP, DANGLES ].some( ( fault ) =>
					fault.test( line )
				) &&
				isBalanced( line ) &&
				isInLanguage( line, lang )
		);
	return [ ...new Set( headlines ) ];
}
