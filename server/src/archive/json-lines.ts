import { messageOf } from '../contract/failure.ts';
import { linesOf } from '../text/lines.ts';
import type { Entry, Pieces } from './entry.ts';
import { fieldsAt, positionsOf } from './fields.ts';
import { badEntry, entryOf } from './post.ts';

function entryOfLine( place: string, line: string ): Entry {
	let row: unknown;
	try {
		// Joined files keep a byte-order mark at each seam, which trim() takes off.
		row = JSON.parse( line.trim() );
	} catch ( error ) {
		const cause = `is not valid JSON (${ messageOf(
			error
		) }). Each line must hold one whole object.`;
		return badEntry( place, null, cause, 'invalid_json' );
	}
	if ( typeof row !== 'object' || ! row || Array.isArray( row ) ) {
		return badEntry(
			place,
			null,
			'must be a JSON object. Write one post a line, not a list.'
		);
	}
	return entryOf(
		place,
		fieldsAt( positionsOf( Object.keys( row ) ), Object.values( row ) )
	);
}

export async function* readJsonLines(
	pieces: Pieces
): AsyncGenerator< Entry > {
	let number = 0;
	for await ( const line of linesOf( pieces ) ) {
		number++;
		if ( line.trim() ) {
			yield entryOfLine( `Line ${ number }`, line );
		}
	}
}
