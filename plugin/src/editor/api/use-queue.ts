import { useCallback, useRef } from '@wordpress/element';

type Task = () => Promise< void >;

/** Runs tasks in turn. A task must handle its own errors. */
export function useQueue(): ( task: Task ) => void {
	const last = useRef( Promise.resolve() );
	return useCallback( ( task ) => {
		last.current = last.current.then( task );
	}, [] );
}
