/**
 * How other plugins work: one plain prompt to a chat model, with no repair and no check.
 * Given the data folder, it asks the endpoint in the environment, and prints a line for each fresh article.
 */
import { language, type Language } from '../../src/contract/shared.ts';
import { chat } from '../../src/headlines/endpoint/chat.ts';
import { readEndpointSettings } from '../../src/headlines/endpoint/settings.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { freshArticles } from './fresh.ts';

const PROMPTS = {
	en: {
		task: 'Write an accurate headline for this article. Answer with the headline only.',
		characters: 800,
		maxTokens: 40,
	},
	zh: {
		task: '请为这篇文章写一个准确的标题，只输出标题。',
		characters: 200,
		maxTokens: 60,
	},
};

/** Cut at the sentence end nearest to the length. */
function openingOf( body: string, lang: Language ): string {
	const distance = ( end: number ): number =>
		Math.abs( end - PROMPTS[ lang ].characters );
	const [ nearest ] = sentencesOf( body )
		.map( ( { end } ) => end )
		.sort( ( a, b ) => distance( a ) - distance( b ) );
	return body.slice( 0, nearest );
}

const [ data, name, step = '1' ] = process.argv.slice( 2 );
const settings = readEndpointSettings( process.env );
const lang = language.safeParse( name ).data;
if ( ! settings || ! data || ! lang || ! /^[1-9]\d*$/.test( step ) ) {
	throw new Error(
		'Set HONEST_HEADLINES_ENDPOINT_URL and _MODEL. Give the data folder, en or zh, and optionally N, for every Nth article.'
	);
}

const { task, maxTokens } = PROMPTS[ lang ];
for ( const [ index, { body } ] of freshArticles( data, lang ).entries() ) {
	if ( index % Number( step ) ) {
		continue;
	}
	const content = `${ openingOf( body, lang ) }\n\n${ task }`;
	const { text } = await chat( settings, {
		messages: [ { role: 'user', content } ],
		temperature: 0,
		maxTokens,
	} );
	const headline = text.trim().replace( /^["“]([^"“”]*)["”]$/, '$1' );
	console.log( JSON.stringify( { lang, index, headline } ) );
}
