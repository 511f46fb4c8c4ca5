import { useRef } from '@wordpress/element';
import type { ComponentProps } from 'react';

/** A button that removes itself would drop the keyboard's focus at the top of the page. `keepFocus` hands it to the section. */
export function useSection( label: string ): {
	sectionProps: ComponentProps< 'section' >;
	keepFocus: () => void;
} {
	const ref = useRef< HTMLElement >( null );
	return {
		sectionProps: {
			ref,
			className: 'honest-headlines-section',
			'aria-label': label,
			tabIndex: -1,
		},
		keepFocus: () => ref.current?.focus( { preventScroll: true } ),
	};
}
