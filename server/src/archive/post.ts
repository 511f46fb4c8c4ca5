import { Failure, type FailureCode } from '../contract/failure.ts';
import { span, type Span } from '../contract/shared.ts';
import { unlessTooDeep } from '../sources/nesting.ts';
import type { Entry, Post } from './entry.ts';
import type { Fields } from './fields.ts';
import { asidesOf, bodyText, headlineText } from './markup.ts';
import { UNREADABLE } from './text.ts';

export function badEntry(
	place: string,
	id: unknown,
	cause: string,
	code: FailureCode = 'invalid_input'
): Entry {
	const failure = new Failure( code, `${ place } ${ cause }` );
	return { kind: 'bad', place, id, failure };
}

/** WordPress's REST API writes a text as `{ rendered }`. */
function textOf( value: unknown ): string {
	const text: unknown = Reflect.get( Object( value ), 'rendered' ) ?? value;
	return typeof text === 'string' || typeof text === 'number'
		? String( text )
		: '';
}

/** Exporters join a post's categories with a bar. */
function sectionsOf( value: unknown ): string[] {
	const names = Array.isArray( value )
		? value.map( textOf )
		: textOf( value ).split( '|' );
	return [
		...new Set( names.map( ( name ) => headlineText( name ).trim() ) ),
	].filter( Boolean );
}

// Any other word for a status may mean that readers cannot see the post.
const PUBLIC =
	/^(?:|publish(?:ed)?|public|live|online|已?[发發][布佈表]|公[开開])$/i;

/** A list or an object is spelled out, so that it is never taken for an empty cell. */
function wordOf( value: unknown ): string {
	return value && typeof value === 'object'
		? textOf( value ) || JSON.stringify( value )
		: textOf( value );
}

function hiddenBy( {
	status,
	visibility,
	password,
	body,
}: Fields ): Post[ 'hidden' ] {
	// The REST API gives no password, and marks the content instead.
	if (
		password === true ||
		wordOf( password ) ||
		Reflect.get( Object( body ), 'protected' )
	) {
		return 'protected';
	}
	return [ status, visibility ].every(
		( value ) => value !== false && PUBLIC.test( wordOf( value ).trim() )
	)
		? undefined
		: 'unpublished';
}

export function idOf( { id }: Fields ): unknown {
	return id === '' ? null : id ?? null;
}

/** A plain body has no markup to show its asides, so JSON can list them. */
function listedAsides( list: unknown, body: string ): Span[] {
	const { data } = span
		.array()
		.safeParse( Array.isArray( list ) ? list : [] );
	if (
		! data?.every(
			( { start, end } ) => start <= end && end <= body.length
		)
	) {
		throw new Failure(
			'invalid_input',
			'Its "asides" must be ranges inside the body, such as {"start": 0, "end": 20}.'
		);
	}
	return data;
}

function readEntry( place: string, fields: Fields ): Entry {
	const id = idOf( fields );
	const content = textOf( fields.body );
	const headline = headlineText( textOf( fields.headline ) );
	if ( ( headline + content ).includes( UNREADABLE ) ) {
		return badEntry(
			place,
			id,
			'is not in the encoding of the rest of the file. Save the file as UTF-8. On the command line, --encoding can name another.'
		);
	}
	if ( ! headline.trim() ) {
		return badEntry( place, id, 'has no text in "headline" or "title".' );
	}
	const body = bodyText( content );
	if ( ! body.trim() ) {
		return badEntry( place, id, 'has no text in "body" or "content".' );
	}
	const post = {
		headline,
		body,
		excerpt: bodyText( textOf( fields.excerpt ) ),
		asides:
			body === content
				? listedAsides( fields.asides, body )
				: asidesOf( content, body ),
		converted: body !== content,
		date: textOf( fields.date ).trim(),
		sections: sectionsOf( fields.section ),
		url: textOf( fields.url ).trim(),
		type: textOf( fields.type ).trim(),
		hidden: hiddenBy( fields ),
	};
	return { kind: 'post', place, id, post };
}

export function entryOf( place: string, fields: Fields ): Entry {
	try {
		return unlessTooDeep( () => readEntry( place, fields ) );
	} catch ( error ) {
		if ( ! ( error instanceof Failure ) ) {
			throw error;
		}
		const cause = `cannot be read. ${ error.message }`;
		return badEntry( place, idOf( fields ), cause );
	}
}
