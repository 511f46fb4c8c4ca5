import { sprintf } from '@wordpress/i18n';
import type { NumberFinding } from '../contract.ts';
import { REASON_TEMPLATES } from './reason-templates.ts';
import { SOURCE_TEMPLATES } from './source-templates.ts';
import { TEMPLATES } from './templates.ts';

const ALL: Record< string, string > = {
	...TEMPLATES,
	...SOURCE_TEMPLATES,
	...REASON_TEMPLATES,
};

// The type of `sprintf` counts the placeholders of a literal, and these templates are looked up.
const fill = sprintf as ( template: string, ...args: string[] ) => string;

/** In the editor's language. A server newer than the plugin may send a code that it does not know. */
export function explanationOf( {
	message: { code, args },
	explanation,
}: Pick< NumberFinding, 'message' | 'explanation' > ): string {
	const template = Object.hasOwn( ALL, code ) && ALL[ code ];
	return template ? fill( template, ...args ) : explanation;
}
