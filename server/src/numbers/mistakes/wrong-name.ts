import { conflict, type Inquiry, type Verdict } from '../match/inquiry.ts';
import { message } from '../messages.ts';

/** A name claims no quantity, so it is reported only when the body has the same name with other digits: MH17 for MH370. */
export function wrongName( {
	claim,
	pool,
	article,
}: Inquiry ): Verdict | undefined {
	const namesakes = pool.filter(
		( { kind, counted } ) => kind === 'name' && counted === claim.counted
	);
	const [ first ] = namesakes;
	if ( ! first || pool.some( ( { value } ) => value === claim.value ) ) {
		return undefined;
	}
	const [ before = '', after = '' ] = first.counted.split( '#' );
	const start = article.folded.lastIndexOf( before, first.span.start );
	const name = article.text.slice( start, first.span.end + after.length );
	return conflict(
		message( 'different', name ),
		[ first ],
		namesakes.every( ( { value } ) => value === first.value )
			? [ first.text ]
			: []
	);
}
