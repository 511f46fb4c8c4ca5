import { useEffect, useMemo, useState } from '@wordpress/element';
import type { Client } from '../api/client.ts';
import { type Problem, problemOf } from '../api/problem.ts';
import { useQueue } from '../api/use-queue.ts';

interface Change {
	action: 'dismiss' | 'restore';
	key: string;
}

export interface Dismissals {
	keys: ReadonlySet< string >;
	/** Shows at once, and is taken back if it cannot be stored. */
	change: ( change: Change ) => void;
	problem?: Problem;
}

export function useDismissals( client: Client ): Dismissals {
	const [ stored, setStored ] = useState< string[] >( [] );
	const [ unsaved, setUnsaved ] = useState< Change[] >( [] );
	const [ problem, setProblem ] = useState< Problem >();
	const enqueue = useQueue();

	useEffect( () => {
		enqueue( () =>
			client.dismissals().then(
				( { keys } ) => setStored( keys ),
				( error ) => setProblem( problemOf( error ) )
			)
		);
	}, [ client, enqueue ] );

	const keys = useMemo( () => {
		const all = new Set( stored );
		for ( const { action, key } of unsaved ) {
			all[ action === 'dismiss' ? 'add' : 'delete' ]( key );
		}
		return all;
	}, [ stored, unsaved ] );

	const change = ( next: Change ): void => {
		setProblem( undefined );
		setUnsaved( ( changes ) => [ ...changes, next ] );
		enqueue( async () => {
			try {
				setStored( ( await client[ next.action ]( next.key ) ).keys );
			} catch ( error ) {
				setProblem( problemOf( error ) );
			}
			setUnsaved( ( changes ) => changes.slice( 1 ) );
		} );
	};

	return { keys, change, problem };
}
