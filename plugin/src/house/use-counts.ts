import { useEffect, useState } from '@wordpress/element';
import { type Counts, type Scope, client } from './client.ts';

// A date is typed a digit at a time.
const AFTER_MS = 300;

/** Undefined until known. It only informs, so a failure is left for the review to report. */
export function useCounts( {
	types,
	sections,
	from,
	to,
}: Scope ): Counts | undefined {
	const [ counts, setCounts ] = useState< Counts >();
	useEffect( () => {
		let isWanted = true;
		const timer = window.setTimeout( async () => {
			const fresh = await client
				.count( { types, sections, from, to } )
				.catch( () => undefined );
			if ( isWanted ) {
				setCounts( fresh );
			}
		}, AFTER_MS );
		return () => {
			isWanted = false;
			window.clearTimeout( timer );
		};
	}, [ types, sections, from, to ] );
	return counts;
}
