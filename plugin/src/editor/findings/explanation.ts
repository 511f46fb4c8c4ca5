import { sprintf } from '@wordpress/i18n';
import type { MessageCode, NumberFinding } from '../contract.ts';
import { TEMPLATES } from './templates.ts';

// The type of `sprintf` counts the placeholders of a literal, and these templates are looked up.
const fill = sprintf as ( template: string, ...args: string[] ) => string;

/** In the editor's language. A server newer than the plugin may send a code that it does not know. */
export function explanationOf( {
	message: { code, args },
	explanation,
}: Pick< NumberFinding, 'message' | 'explanation' > ): string {
	return Object.hasOwn( TEMPLATES, code )
		? fill( TEMPLATES[ code as MessageCode ], ...args )
		: explanation;
}
