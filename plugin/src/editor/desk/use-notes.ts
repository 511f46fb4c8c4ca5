import { useEffect, useRef, useState } from '@wordpress/element';
import type { Client } from '../api/client.ts';
import { type Problem, problemOf } from '../api/problem.ts';
import { useQueue } from '../api/use-queue.ts';
import { useRefresh } from '../api/use-refresh.ts';
import type { Draft } from '../article/draft.ts';
import type { Notes } from './notes.ts';

const REFRESH_MS = 30_000;
// The title's own check goes first.
const AFTER_MS = 600;

export interface Desk {
	notes?: Notes;
	problem?: Problem;
}

/** Follows the draft once the desk has touched the post. Until then it only looks now and again. */
export function useNotes( client: Client, draft: Draft ): Desk {
	const [ desk, setDesk ] = useState< Desk >( {} );
	const enqueue = useQueue();
	const tick = useRefresh( REFRESH_MS );
	const latest = useRef( draft );
	const followed = desk.notes?.is_at_desk ? draft : undefined;

	useEffect( () => {
		latest.current = draft;
	}, [ draft ] );

	useEffect( () => {
		let isWanted = true;
		const ask = async (): Promise< void > => {
			if ( ! isWanted ) {
				return;
			}
			const { headline, body, excerpt, asides } = latest.current;
			const copy = { headline, body, excerpt, asides };
			try {
				setDesk( {
					notes: { ...( await client.notes( copy ) ), copy },
				} );
			} catch ( error ) {
				setDesk( ( { notes } ) => ( {
					notes,
					problem: problemOf( error ),
				} ) );
			}
		};
		const timer = window.setTimeout( () => enqueue( ask ), AFTER_MS );
		return () => {
			isWanted = false;
			window.clearTimeout( timer );
		};
	}, [ client, enqueue, followed, tick ] );

	return desk;
}
