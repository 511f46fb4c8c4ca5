import { createReadStream } from 'node:fs';
import { UNREADABLE, textOf } from '../../archive/text.ts';
import { Failure } from '../../contract/failure.ts';
import { feedbackRow, type FeedbackRow } from '../../contract/house.ts';
import { linesOf } from '../../text/lines.ts';
import type { Contest } from './contests.ts';

// How often an editor's choice is taken to be the one that readers would make. A choice, not a measurement.
const EDITOR_IS_RIGHT = 0.75;

export interface Feedback {
	rows: FeedbackRow[];
	/** Why each of the other lines could not be used. */
	faults: string[];
}

function rowOrFault( line: string ): FeedbackRow | string {
	if ( line.includes( UNREADABLE ) ) {
		return 'is not in the encoding of the rest of the file.';
	}
	try {
		const { data, error } = feedbackRow.safeParse( JSON.parse( line ) );
		return (
			data ??
			`has a bad "${ error.issues[ 0 ]!.path.join( '.' ) || 'kind' }": ${
				error.issues[ 0 ]!.message
			}.`
		);
	} catch {
		return 'is not valid JSON. Write one object a line.';
	}
}

export async function readFeedback( file: string ): Promise< Feedback > {
	const feedback: Feedback = { rows: [], faults: [] };
	let number = 0;
	for await ( const line of linesOf( textOf( createReadStream( file ) ) ) ) {
		number++;
		const row = line.trim() ? rowOrFault( line.trim() ) : undefined;
		if ( typeof row === 'string' ) {
			feedback.faults.push( `Line ${ number } ${ row }` );
		} else if ( row ) {
			feedback.rows.push( row );
		}
	}
	if ( feedback.faults.length > 0 && feedback.rows.length === 0 ) {
		throw new Failure(
			'invalid_input',
			`No line of the feedback can be used. ${ feedback.faults[ 0 ] }`
		);
	}
	return feedback;
}

/** What an editor published beats what they passed over, and the suggestion that they edited. */
export function editorsContests( rows: FeedbackRow[] ): Contest[] {
	return rows.flatMap( ( row ) => {
		if ( row.kind !== 'suggestion' ) {
			return [];
		}
		const a = row.final ?? row.headline;
		return [ ...new Set( [ row.headline, ...row.passedOver ] ) ]
			.filter( ( b ) => b.toLowerCase() !== a.toLowerCase() )
			.map( ( b ) => ( { a, b, chance: EDITOR_IS_RIGHT } ) );
	} );
}
