import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { type Problem, problemOf } from '../editor/api/problem.ts';
import { useRefresh } from '../editor/api/use-refresh.ts';
import type { Ledger, LedgerClient } from './client.ts';

const REFRESH_MS = 15_000;

export type Change = (
	request: Promise< Ledger >
) => Promise< Problem | undefined >;

/** The ledger, kept up with what others decide and edit. */
export function useLedger( client: LedgerClient ): {
	ledger?: Ledger;
	problem?: Problem;
	/** Shows what a request changed. If it is refused, reads the ledger again, since the cause may be there. */
	change: Change;
} {
	const [ ledger, setLedger ] = useState< Ledger >();
	const [ problem, setProblem ] = useState< Problem >();
	const changes = useRef( 0 );
	const isReading = useRef( false );

	const read = useCallback( async () => {
		const before = changes.current;
		isReading.current = true;
		try {
			const fresh = await client.read();
			// An answer from before this checker's last change would seem to undo it.
			if ( before === changes.current ) {
				setLedger( fresh );
			}
			setProblem( undefined );
		} catch ( error ) {
			setProblem( problemOf( error ) );
		}
		isReading.current = false;
	}, [ client ] );

	const tick = useRefresh( REFRESH_MS );
	useEffect( () => {
		if ( ! isReading.current ) {
			void read();
		}
	}, [ read, tick ] );

	const change: Change = async ( request ) => {
		const outcome = await request.then(
			( fresh ) => setLedger( fresh ),
			problemOf
		);
		changes.current++;
		if ( outcome ) {
			await read();
		}
		return outcome ?? undefined;
	};
	return { ledger, problem, change };
}
