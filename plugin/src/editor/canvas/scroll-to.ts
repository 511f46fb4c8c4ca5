import { type Place, rangeAt } from './locate.ts';

export function scrollTo( canvas: Document, place: Place ): void {
	// Some blocks show no text to highlight, such as Custom HTML. The block itself is the next best.
	const element =
		rangeAt( canvas, place )?.startContainer.parentElement ??
		canvas.querySelector( place.selector );
	element?.closest( 'details' )?.toggleAttribute( 'open', true );
	element?.scrollIntoView( {
		block: 'center',
		behavior: window.matchMedia( '(prefers-reduced-motion)' ).matches
			? 'auto'
			: 'smooth',
	} );
}
