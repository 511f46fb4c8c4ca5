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
import { PIECE_TYPE } from './training/piece-body.ts';
import { ROUTES, TRAINING_PATH, type Route } from './training/routes.ts';

const uri = ( id: string ): string => `#/components/schemas/${ id }`;

function refer( schema: z.ZodType ): object {
	return { $ref: uri( schema.meta()!.id! ) };
}

function json( schema: z.ZodType ): object {
	return { 'application/json': { schema: refer( schema ) } };
}

const FAILURE = { $ref: '#/components/responses/Failure' };

function failureResponse(): object {
	const codes = Object.entries( STATUS_OF_CODE )
		.map( ( [ code, status ] ) => `\`${ code }\` (${ status })` )
		.join( ', ' );
	return {
		description: `A failure: ${ codes }.`,
		headers: {
			'Retry-After': {
				description:
					'Seconds to wait, with `busy` and `shutting_down`.',
				schema: { type: 'integer' },
			},
		},
		content: json( failure ),
	};
}

function post( summary: string, input: z.ZodType, ok: object ): object {
	return {
		post: {
			summary,
			security: [ { token: [] } ],
			requestBody: { required: true, content: json( input ) },
			responses: { 200: ok, default: FAILURE },
		},
	};
}

const PARAMETERS = {
	site: {
		name: 'site',
		in: 'query',
		schema: {
			type: 'string',
			minLength: 1,
			maxLength: 200,
			default: 'default',
		},
	},
	id: { name: 'id', in: 'path', required: true, schema: { type: 'string' } },
	offset: {
		name: 'offset',
		in: 'query',
		required: true,
		description: 'The number of bytes before this piece.',
		schema: { type: 'integer', minimum: 0 },
	},
};

function contentOf( shape: Route[ 'input' ] | Route[ 'output' ] ): object {
	if ( typeof shape === 'string' ) {
		return { [ shape === 'piece' ? PIECE_TYPE : 'application/gzip' ]: {} };
	}
	return shape
		? json( shape )
		: { 'application/json': { schema: { type: 'object' } } };
}

function trainingPaths(): object {
	const paths: Record< string, Record< string, object > > = {};
	for ( const { method, path, summary, input, output } of ROUTES ) {
		( paths[ TRAINING_PATH + path ] ??= {} )[ method ] = {
			summary,
			security: [ { trainingToken: [] } ],
			parameters: [
				'site',
				...( path.includes( '{id}' ) ? [ 'id' ] : [] ),
				...( input === 'piece' ? [ 'offset' ] : [] ),
			].map( ( name ) => ( {
				$ref: `#/components/parameters/${ name }`,
			} ) ),
			requestBody: input && {
				required: true,
				content: contentOf( input ),
			},
			responses: {
				200: { description: 'Done.', content: contentOf( output ) },
				default: FAILURE,
			},
		};
	}
	return paths;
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
						default: FAILURE,
					},
				},
			},
			'/metrics': {
				get: {
					summary: 'Give the metrics, for Prometheus',
					security: [ { token: [] } ],
					responses: {
						200: {
							description: 'The metrics.',
							content: { 'text/plain': {} },
						},
						default: FAILURE,
					},
				},
			},
			...trainingPaths(),
		},
		components: {
			securitySchemes: {
				token: { type: 'http', scheme: 'bearer' },
				trainingToken: { type: 'http', scheme: 'bearer' },
			},
			parameters: PARAMETERS,
			responses: { Failure: failureResponse() },
			schemas: componentSchemas(),
		},
	};
}
