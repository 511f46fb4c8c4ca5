import { useEffect, useReducer } from '@wordpress/element';

/** A number that grows at each interval while the page is seen, and when the user comes back to it. */
export function useRefresh( intervalMs: number ): number {
	const [ tick, advance ] = useReducer( ( count: number ) => count + 1, 0 );
	useEffect( () => {
		const refresh = (): void => {
			if ( ! document.hidden ) {
				advance();
			}
		};
		const timer = window.setInterval( refresh, intervalMs );
		document.addEventListener( 'visibilitychange', refresh );
		return () => {
			window.clearInterval( timer );
			document.removeEventListener( 'visibilitychange', refresh );
		};
	}, [ intervalMs ] );
	return tick;
}
