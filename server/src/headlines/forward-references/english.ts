import type { ForwardReference } from '../../contract/shared.ts';

/** At the start of the headline, or of a later sentence or clause in it. */
function opening( pattern: string ): RegExp {
	return new RegExp( `(?:^|[.?!:;—–] )['"‘“]?(?:${ pattern })`, 'i' );
}

const TIME =
	'(?:week(?:end)?|month|year|morning|afternoon|evening|season|spring|summer|autumn|fall|winter|time|term|quarter|century|decade|christmas|\\w+day)\\b';

export const english: Record< ForwardReference, RegExp[] > = {
	demonstrative: [
		new RegExp(
			`(?<!(?:^|\\s)['"‘“][^'"’”]{0,80})\\b(?:this|these)\\b(?! ${ TIME })(?! days)`,
			'i'
		),
	],
	// Later in a headline, a pronoun usually points back at someone already named.
	'personal-pronoun': [ /^(?:he|she|they|his|her|their)\b/i ],
	'definite-article': [
		/^the (?:[\w'’$£€%,.-]+ ){1,5}(?:that|who|which|behind|nobody|no one|you|everyone)\b/i,
	],
	ellipsis: [ /(?:…|\.{3})\s*$/ ],
	imperative: [
		opening(
			"(?:(?:watch|see|read|look at|learn|guess|discover) (?:this|these|how|what|why|who|which|where|before|the)|meet|find out|check out|beware|don['’]t miss|wait (?:till|until)|you won['’]t believe|wow|oops|omg)\\b"
		),
	],
	interrogative: [
		// In capitals, WHO is the health agency.
		opening( '(?:why|how|what|which|where)\\b' ),
		/^(?:Who|When)\b(?!.*,)/,
		/\?['"’”]?\s*$/,
		/\b(?:here|this)(?:['’]s| is) (?:why|how|what|who|when)\b/i,
	],
	'general-noun': [
		/\b(?:one|a|the|an?other|\d+|two|three|four|five|six|seven|eight|nine|ten) (?:(?:simple|real|surprising|big|small|little|key|main|hidden|odd|strange) )?(?:things?|reasons?|tricks?|secret (?:to|of|behind)|catch|truth (?:about|behind))\b/i,
		/\bsomething\b/i,
	],
	'location-adverb': [ opening( "here(?:['’]s| is| are| comes?)\\b" ) ],
};
