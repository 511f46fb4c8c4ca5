import { z } from 'zod';
import { Failure } from './failure.ts';
import { LIMITS } from './shared.ts';

const KINDS: Record< string, string > = {
	string: 'text',
	number: 'a number',
	int: 'a whole number',
	array: 'a list',
	object: 'a JSON object',
};

function wording( issue: z.core.$ZodRawIssue ): string | undefined {
	switch ( issue.code ) {
		case 'invalid_type':
			return issue.input === undefined
				? 'is missing'
				: `must be ${ KINDS[ issue.expected ] ?? issue.expected }`;
		case 'invalid_value':
			return `must be one of: ${ issue.values.join( ', ' ) }`;
		case 'too_big':
			return `is over the limit of ${ issue.maximum.toLocaleString(
				'en'
			) }${ issue.origin === 'string' ? ' characters' : '' }`;
		case 'too_small':
			return issue.origin === 'array'
				? 'must not be empty'
				: `must be at least ${ issue.minimum }`;
		default:
			return undefined;
	}
}

/** zod looks at every item of a list before it counts them, which takes seconds for a million. */
function refuseEndlessLists( schema: z.ZodType, input: unknown ): void {
	const endless = Object.keys(
		schema instanceof z.ZodObject ? schema.shape : {}
	).find( ( name ) => {
		const value = ( input as Record< string, unknown > | null )?.[ name ];
		return Array.isArray( value ) && value.length > LIMITS.items;
	} );
	if ( endless ) {
		throw new Failure(
			'invalid_input',
			`"${ endless }" has more than ${ LIMITS.items.toLocaleString(
				'en'
			) } items, which is over the limit.`
		);
	}
}

/** Drops unknown fields, and throws a Failure that names each bad one. */
export function parseInput< T >( schema: z.ZodType< T >, input: unknown ): T {
	refuseEndlessLists( schema, input );
	const result = schema.safeParse( input, { error: wording } );
	if ( result.success ) {
		return result.data;
	}
	const { issues } = result.error;
	const tooLong = issues.some(
		( issue ) => issue.code === 'too_big' && issue.origin === 'string'
	);
	throw new Failure(
		tooLong ? 'too_large' : 'invalid_input',
		issues
			.slice( 0, 5 )
			.map(
				( { path, message } ) =>
					`${
						path.length ? `"${ path.join( '.' ) }"` : 'The input'
					} ${ message }.`
			)
			.join( ' ' )
	);
}
