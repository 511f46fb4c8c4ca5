import { useEffect, useState } from '@wordpress/element';
import type { Finding } from '../findings/finding.ts';
import { type Place, rangeAt } from './locate.ts';

export interface Mark extends Place {
	finding: Finding;
}

export const POPOVER_CLASS = 'honest-headlines-popover';

// The wave is drawn a little below the text.
const UNDERLINE_PX = 6;

function isHit( canvas: Document, mark: Mark, event: MouseEvent ): boolean {
	const { clientX: x, clientY: y, target } = event;
	return (
		!! ( target as Element ).closest?.( mark.selector ) &&
		[ ...( rangeAt( canvas, mark )?.getClientRects() ?? [] ) ].some(
			( { left, right, top, bottom } ) =>
				left <= x &&
				x <= right &&
				top <= y &&
				y <= bottom + UNDERLINE_PX
		)
	);
}

/** The mark that was last clicked, until the next key or click outside its popover. Highlights get no events of their own. */
export function useClickedMark(
	canvas: Document,
	marks: Mark[]
): { mark?: Mark; close: () => void } {
	const [ id, setId ] = useState< string >();
	const mark = marks.find( ( { finding } ) => finding.id === id );
	if ( id && ! mark ) {
		setId( undefined );
	}

	useEffect( () => {
		const isInPopover = ( { target }: Event ): boolean =>
			!! ( target as Element ).closest?.( `.${ POPOVER_CLASS }` );
		const onClick = ( event: MouseEvent ): void => {
			if ( ! isInPopover( event ) ) {
				const hit = marks.find( ( one ) =>
					isHit( canvas, one, event )
				);
				setId( hit?.finding.id );
			}
		};
		const onKeyDown = ( event: KeyboardEvent ): void => {
			if ( event.key === 'Escape' || ! isInPopover( event ) ) {
				setId( undefined );
			}
		};
		const listening = new AbortController();
		const options = { capture: true, signal: listening.signal };
		for ( const one of marks.length ? [ canvas, document ] : [] ) {
			one.addEventListener( 'click', onClick, options );
			one.addEventListener( 'keydown', onKeyDown, options );
		}
		return () => listening.abort();
	}, [ canvas, marks ] );

	return { mark, close: () => setId( undefined ) };
}
