import type { Language } from '../../contract/shared.ts';
import type { Sentence } from '../../text/sentences.ts';
import { outsideQuotations } from './quoted.ts';

// In a headline, "Okoro branded" and "Okoro told" are passives.
const PRESENT =
	'said|says?|tells?|adds|warns|calls|describes|writes|insists|argues|admits|brands|slams|vows|replies|declares|hails|labels|condemns|blasts|denounces';
export const SPEAKS = `${ PRESENT }|told|wrote|(?:add|warn|call|describ|insist|argu|claim|admitt|brand|slamm|vow|repli|declar|hail|labell?|condemn|denounc)ed`;
const SPEAKS_ZH =
	'表示|指出|[认認][为為]|[强強][调調]|告[诉訴]|回[应應]|直言|坦言|形容|批[评評]|警告|介[绍紹]|[说說称稱斥]';

// Each pattern captures who speaks, in text whose quotations are blanked. The first that fits is taken.
const VERB_FIRST =
	/"[,\s]{0,3}(?:said|says?|adds|added|warns|warned|insists|claims|according to) ([^".;:]{2,80})/di;
const verbLast = ( verbs: string ): RegExp =>
	new RegExp(
		`(?:^|: |"[,\\s]{0,3})([^";:\\s,][^";:]{1,120}?),? (?:${ verbs })\\b`,
		'di'
	);
const chinese = ( after: string ): RegExp =>
	new RegExp(
		`(?:^|[",，：\\s])([^",，。：\\s]{1,30}?)(?:则|則|也|还|還)?(?:${ SPEAKS_ZH })${ after }`,
		'd'
	);
const COLON = /(?:^|[",，])([^",，:：]{2,60})[:：][^"]{0,40}"/d;

const IN_ARTICLE: Record< Language, RegExp[] > = {
	en: [
		VERB_FIRST,
		verbLast( SPEAKS ),
		/" ((?:\p{Lu}[\p{L}.]+ ?){1,4}|s?he|they) ?\p{Ll}+ed\b/du,
	],
	zh: [ chinese( '' ), COLON ],
};
const IN_HEADLINE: Record< Language, RegExp[] > = {
	en: [
		VERB_FIRST,
		verbLast( PRESENT ),
		COLON,
		/"(?::| [—–-]) ?([^":]{2,60})$/d,
	],
	zh: [ chinese( '(?=.*")' ), COLON ],
};

function firstOf(
	patterns: RegExp[],
	text: string,
	outside: string
): Sentence | undefined {
	for ( const pattern of patterns ) {
		const [ start, end ] = pattern.exec( outside )?.indices?.[ 1 ] ?? [];
		if ( start !== undefined && end !== undefined ) {
			return { start, end, text: text.slice( start, end ).trimEnd() };
		}
	}
	return undefined;
}

/** Who a sentence of the article says is speaking, where it says so. */
export function speakerIn( text: string, lang: Language ): string | undefined {
	return firstOf( IN_ARTICLE[ lang ], text, outsideQuotations( text ) )?.text;
}

/** Who a headline says is speaking, in the clause that holds the quotation. */
export function claimedSpeaker(
	headline: string,
	quotation: Sentence,
	lang: Language
): Sentence | undefined {
	const outside = outsideQuotations( headline );
	const before = outside.slice( 0, quotation.start - 1 );
	const from = before.lastIndexOf( '"' ) + 1;
	const next = outside.indexOf( '"', quotation.end + 1 );
	// What follows a quotation belongs to the next one, if there is one.
	const clause =
		'"'.repeat( from ) +
		outside.slice( from, next < 0 ? undefined : quotation.end + 1 );
	return firstOf( IN_HEADLINE[ lang ], headline, clause );
}
