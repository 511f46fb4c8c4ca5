import { z } from 'zod';
import { check, checkInput } from '../contract/check.ts';
import { STATUS_OF_CODE, failure } from '../contract/failure.ts';
import { health } from '../contract/health.ts';
import { ledger, ledgerInput } from '../contract/ledger.ts';
import { readInput, sourceText } from '../contract/read.ts';
import {
	NDJSON,
	suggestInput,
	suggestion,
	suggestions,
	summaryLine,
} from '../contract/suggest.ts';
import { version } from '../settings.ts';

const uri = ( id: string ): string => `#/components/schemas/${ id }`;

function refer( schema: z.ZodType ): object {
	return { $ref: uri( schema.meta()!.id! ) };
}

function json( schema: z.ZodType ): object {
	return { 'application/json': { schema: refer( schema ) } };
}

function post( summary: string, input: z.ZodType, ok: object ): object {
	const codes = Object.entries( STATUS_OF_CODE )
		.map( ( [ code, status ] ) => `\`${ code }\` (${ status })` )
		.join( ', ' );
	return {
		post: {
			summary,
			security: [ { token: [] } ],
			requestBody: { required: true, content: json( input ) },
			responses: {
				200: ok,
				default: {
					description: `A failure: ${ codes }.`,
					content: json( failure ),
				},
			},
		},
	};
}

function componentSchemas(): object {
	// As inputs, objects allow unknown fields. So must outputs, since later versions add some.
	const { schemas } = z.toJSONSchema( z.globalRegistry, {
		uri,
		io: 'input',
	} );
	return Object.fromEntries(
		Object.entries( schemas )
			.sort( ( [ a ], [ b ] ) => a.localeCompare( b, 'en' ) )
			.map( ( [ name, { $schema, $id, id, ...schema } ] ) => [
				name,
				schema,
			] )
	);
}

export function openApiDocument(): object {
	return {
		openapi: '3.1.0',
		info: {
			title: 'Honest Headlines',
			version,
			license: {
				name: 'GPL-2.0-or-later',
				identifier: 'GPL-2.0-or-later',
			},
		},
		servers: [ { url: 'http://127.0.0.1:8787' } ],
		paths: {
			'/v1/check': post(
				'Check a headline against its article',
				checkInput,
				{
					description: 'The verdict and its evidence.',
					content: json( check ),
				}
			),
			'/v1/suggest': post( 'Suggest checked headlines', suggestInput, {
				description:
					'The suggestions. As NDJSON, one a line as each passes its check; a failure after the first is the last line.',
				content: {
					...json( suggestions ),
					[ NDJSON ]: {
						schema: {
							anyOf: [ suggestion, summaryLine, failure ].map(
								refer
							),
						},
					},
				},
			} ),
			'/v1/ledger': post(
				'List every number, and check the body’s against sources',
				ledgerInput,
				{
					description: 'The numbers, in reading order.',
					content: json( ledger ),
				}
			),
			'/v1/read': post( 'Turn a source file into text', readInput, {
				description: 'The text.',
				content: json( sourceText ),
			} ),
			'/v1/health': {
				get: {
					summary: 'Report the device and the models',
					security: [],
					responses: {
						200: {
							description: 'The state.',
							content: json( health ),
						},
					},
				},
			},
		},
		components: {
			securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
			schemas: componentSchemas(),
		},
	};
}
