import { messageOf } from '../contract/failure.ts';
import { chat } from '../headlines/endpoint/chat.ts';
import type { EndpointSettings } from '../headlines/endpoint/settings.ts';
import { ok, warning, type Finding } from './finding.ts';

/** Asks the larger generator for one token. Without it, the built-in writer takes over. */
export function examineEndpoint(
	endpoint: EndpointSettings
): Promise< Finding > {
	return chat( endpoint, {
		messages: [ { role: 'user', content: 'Say OK.' } ],
		temperature: 0,
		maxTokens: 1,
	} ).then(
		() => ok( 'Endpoint', `${ endpoint.model } answers.` ),
		( error ) =>
			warning(
				'Endpoint',
				`${ endpoint.model }: ${ messageOf( error ) }`,
				'Start it, or correct the HONEST_HEADLINES_ENDPOINT_ variables. Until then the built-in writer takes over.'
			)
	);
}
