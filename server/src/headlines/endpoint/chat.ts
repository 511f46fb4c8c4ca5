/** The OpenAI chat protocol, as vLLM, llama.cpp and Ollama speak it. */
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import type { EndpointSettings } from './settings.ts';

// Each token comes wrapped in some 300 bytes.
const MOST_BYTES = 2_000_000;
const MOST_CHARACTERS = 20_000;

const chunk = z.object( {
	choices: z.array(
		z.object( {
			delta: z.object( { content: z.string().nullish() } ).nullish(),
			finish_reason: z.string().nullish(),
		} )
	),
} );

export interface Message {
	role: 'system' | 'user';
	content: string;
}

export interface Question {
	messages: Message[];
	temperature: number;
	maxTokens: number;
	/** Asked at the end of each line. Hanging up spares the endpoint the rest. */
	isEnough?: ( text: string ) => boolean;
}

export interface Reply {
	text: string;
	/** False when the last line may be cut off. */
	finished: boolean;
}

/** Its message goes to editors and logs, so it holds nothing that the endpoint sent, and not its address. */
export class EndpointFault extends Error {}

const HINTS: Record< number, string > = {
	400: 'Check the model’s name, and that its context holds 4,096 tokens.',
	401: 'Check the key.',
	403: 'Check the key.',
	404: 'Check the address and the model’s name.',
};

function eventsOf( response: Response ): AsyncIterable< { data: string } > {
	const { status, headers, body } = response;
	if ( status >= 300 && status < 400 ) {
		throw new EndpointFault(
			'It answered with a redirect, which is never followed.'
		);
	}
	if ( ! response.ok ) {
		throw new EndpointFault(
			`It answered with status ${ status }. ${
				HINTS[ status ] ?? ''
			}`.trim()
		);
	}
	if (
		! body ||
		! headers.get( 'content-type' )?.includes( 'event-stream' )
	) {
		throw new EndpointFault( 'Its answer is not a streamed chat reply.' );
	}
	let bytes = 0;
	const bounded = new TransformStream( {
		transform( piece, output ) {
			bytes += piece.length;
			if ( bytes > MOST_BYTES ) {
				throw new EndpointFault( 'Its reply was too long.' );
			}
			output.enqueue( piece );
		},
	} );
	return body
		.pipeThrough( bounded )
		.pipeThrough( new TextDecoderStream() )
		.pipeThrough( new EventSourceParserStream() );
}

function choiceIn(
	data: string
): z.infer< typeof chunk >[ 'choices' ][ number ] | undefined {
	try {
		return chunk.parse( JSON.parse( data ) ).choices[ 0 ];
	} catch {
		throw new EndpointFault(
			'It sent an error in place of a reply. See its log.'
		);
	}
}

async function replyIn(
	response: Response,
	isEnough: Question[ 'isEnough' ]
): Promise< Reply > {
	let text = '';
	for await ( const { data } of eventsOf( response ) ) {
		if ( data === '[DONE]' ) {
			return { text, finished: true };
		}
		const choice = choiceIn( data );
		const piece = choice?.delta?.content ?? '';
		text += piece;
		if ( text.length > MOST_CHARACTERS ) {
			throw new EndpointFault( 'Its reply was too long.' );
		}
		if ( choice?.finish_reason ) {
			return { text, finished: choice.finish_reason === 'stop' };
		}
		if ( piece.includes( '\n' ) && isEnough?.( text ) ) {
			break;
		}
	}
	return { text, finished: false };
}

/** Rejects with an `EndpointFault`, unless it was `signal` that ended it. */
export async function chat(
	{ url, model, key, seconds }: EndpointSettings,
	{ messages, temperature, maxTokens, isEnough }: Question,
	signal?: AbortSignal
): Promise< Reply > {
	signal?.throwIfAborted();
	const connection = new AbortController();
	const hangUp = (): void => connection.abort();
	// eslint-disable-next-line @wordpress/no-unused-vars-before-return -- `finally` uses it.
	const timer = setTimeout( hangUp, seconds * 1000 );
	signal?.addEventListener( 'abort', hangUp );
	try {
		const response = await fetch( url, {
			method: 'POST',
			redirect: 'manual',
			signal: connection.signal,
			headers: {
				'content-type': 'application/json',
				...( key && { authorization: `Bearer ${ key }` } ),
			},
			body: JSON.stringify( {
				model,
				messages,
				temperature,
				max_tokens: maxTokens,
				stream: true,
			} ),
		} );
		return await replyIn( response, isEnough );
	} catch ( error ) {
		signal?.throwIfAborted();
		if ( error instanceof EndpointFault ) {
			throw error;
		}
		throw new EndpointFault(
			connection.signal.aborted
				? `It did not finish in ${ seconds } s.`
				: 'It could not be reached, or broke off.'
		);
	} finally {
		clearTimeout( timer );
		signal?.removeEventListener( 'abort', hangUp );
		hangUp();
	}
}
