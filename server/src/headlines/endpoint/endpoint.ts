import type { Health } from '../../contract/health.ts';
import type { Language } from '../../contract/shared.ts';
import { EndpointFault, chat, type Message } from './chat.ts';
import { headlinesIn, linesOf } from './lines.ts';
import type { EndpointSettings } from './settings.ts';

// Room for a model that reasons first. One that does not is stopped long before.
const MOST_TOKENS = 1_500;

/** A larger model behind an OpenAI-compatible address. */
export class Endpoint {
	#settings: EndpointSettings;
	#error?: string;

	constructor( settings: EndpointSettings ) {
		this.#settings = settings;
	}

	/** Health needs no token, so it neither gives the address nor sends a request there. */
	get status(): Health[ 'endpoint' ] {
		return { model: this.#settings.model, error: this.#error };
	}

	async headlines(
		messages: Message[],
		count: number,
		lang: Language,
		signal?: AbortSignal
	): Promise< string[] > {
		const isEnough = ( text: string ): boolean => {
			const reply = { text, finished: false };
			return (
				headlinesIn( reply, lang ).length >= count ||
				linesOf( reply ).length > 2 * count + 2
			);
		};
		try {
			const reply = await chat(
				this.#settings,
				{
					messages,
					temperature: 0.7,
					maxTokens: MOST_TOKENS,
					isEnough,
				},
				signal
			);
			const headlines = headlinesIn( reply, lang );
			if ( ! headlines.length ) {
				throw new EndpointFault(
					'Its reply held no whole headline in the article’s language.'
				);
			}
			this.#error = undefined;
			return headlines.slice( 0, count );
		} catch ( error ) {
			if ( error instanceof EndpointFault ) {
				this.#error = error.message;
			}
			throw error;
		}
	}
}
