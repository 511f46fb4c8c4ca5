import { useEffect } from '@wordpress/element';
import { type Place, rangeAt } from './locate.ts';

/** Paints with the CSS Custom Highlight API, which touches neither the content nor the selection. */
export function useHighlight(
	canvas: Document,
	name: string,
	places: Place[]
): void {
	useEffect( () => {
		const view = canvas.defaultView;
		if ( ! places.length || ! view?.Highlight ) {
			return undefined;
		}
		const { highlights } = view.CSS;
		const highlight = new view.Highlight();
		const painted = new Map< Place, { range: Range; text: string } >();
		let frame = 0;

		const paint = (): void => {
			frame = 0;
			highlight.clear();
			for ( const place of places ) {
				const before = painted.get( place );
				const range =
					before && before.range.toString() === before.text
						? before.range
						: rangeAt( canvas, place );
				if ( range ) {
					painted.set( place, { range, text: range.toString() } );
					highlight.add( range );
				}
			}
		};
		// A range collapses when the editor replaces its nodes, as it does on typing and formatting.
		const observer = new MutationObserver( () => {
			frame ||= window.requestAnimationFrame( paint );
		} );
		observer.observe( canvas, {
			childList: true,
			characterData: true,
			subtree: true,
		} );
		paint();
		highlights.set( name, highlight );

		return () => {
			observer.disconnect();
			window.cancelAnimationFrame( frame );
			highlights.delete( name );
		};
	}, [ canvas, name, places ] );
}
