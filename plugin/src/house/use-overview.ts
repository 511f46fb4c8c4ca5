import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { type Problem, problemOf } from '../editor/api/problem.ts';
import { useRefresh } from '../editor/api/use-refresh.ts';
import { client } from './client.ts';
import type { Job, Overview } from './contract.ts';

const REFRESH_MS = { training: 2_000, idle: 15_000 };

export function isActive( job?: Job ): boolean {
	return job?.state === 'running' || job?.state === 'interrupted';
}

/** The site's job and models, kept up with the server. The last that was read outlasts an outage. */
export function useOverview(): {
	overview?: Overview;
	problem?: Problem;
	refresh: () => Promise< void >;
} {
	const [ overview, setOverview ] = useState< Overview >();
	const [ problem, setProblem ] = useState< Problem >();
	const asked = useRef( 0 );
	const shown = useRef( 0 );

	const refresh = useCallback( async () => {
		const turn = ++asked.current;
		const outcome = await client.overview().then(
			( fresh ) => ( { fresh, fault: undefined } ),
			( error ) => ( { fresh: undefined, fault: problemOf( error ) } )
		);
		// An answer from before a promotion would seem to undo it.
		if ( turn > shown.current ) {
			shown.current = turn;
			setOverview( ( last ) => outcome.fresh ?? last );
			setProblem( outcome.fault );
		}
	}, [] );

	const tick = useRefresh(
		isActive( overview?.job ) ? REFRESH_MS.training : REFRESH_MS.idle
	);
	useEffect( () => {
		if ( asked.current === shown.current ) {
			void refresh();
		}
	}, [ refresh, tick ] );

	return { overview, problem, refresh };
}
