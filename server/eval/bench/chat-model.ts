import { startChild } from '../../../e2e/site/process/child.ts';
import {
	LOOPBACK,
	requirePort,
	waitUntilServing,
} from '../../../e2e/site/process/listening.ts';
import { chat } from '../../src/headlines/endpoint/chat.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { SUGGESTIONS } from './client.ts';
import { llamaCommand } from './llama.ts';

// In characters: what our generator reads. The whole article would take the chat model far longer.
const OPENING = 900;

const headlinesIn = ( text: string ): string[] =>
	text.match( /^\d\..+\n/gm ) ?? [];

/** Starts llama.cpp, and returns a function that asks it for headlines. It is stopped after the last one wanted. */
export async function startChatModel(
	signal: AbortSignal
): Promise< ( body: string ) => Promise< string[] > > {
	const command = await llamaCommand();
	const port = await requirePort();
	const origin = `http://${ LOOPBACK }:${ port }`;
	const child = startChild(
		[ ...command, '--host', LOOPBACK, '--port', `${ port }` ],
		{ signal }
	);
	await waitUntilServing( 'llama.cpp', child, `${ origin }/health` );
	return async ( body ) => {
		const opening = body.slice(
			0,
			sentencesOf( body ).findLast( ( { end } ) => end <= OPENING )?.end
		);
		const content = `${ opening }\n\nWrite ${ SUGGESTIONS } short headlines for this article, as a numbered list. Answer with the list only.`;
		const { text } = await chat(
			{
				url: `${ origin }/v1/chat/completions`,
				model: 'baseline',
				seconds: 300,
			},
			{
				messages: [ { role: 'user', content } ],
				temperature: 0,
				maxTokens: 200,
				isEnough: ( soFar ) =>
					headlinesIn( soFar ).length >= SUGGESTIONS,
			},
			signal
		);
		return headlinesIn( `${ text }\n` ).slice( 0, SUGGESTIONS );
	};
}
