import { Popover } from '@wordpress/components';
import { useMemo } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { placeOf, rangeAt } from '../canvas/locate.ts';
import {
	type Mark,
	POPOVER_CLASS,
	useClickedMark,
} from '../canvas/use-clicked-mark.ts';
import { useHighlight } from '../canvas/use-highlight.ts';
import type { Finding } from '../findings/finding.ts';
import { FindingDetails } from './finding-details.tsx';
import { useWorkspace } from './workspace.ts';

function anchorOf(
	canvas: Document,
	mark: Mark
): Pick< Element, 'getBoundingClientRect' > & { contextElement: Element } {
	return {
		// Tells the popover which frame the rectangle belongs to.
		contextElement: canvas.querySelector( mark.selector ) ?? canvas.body,
		getBoundingClientRect: () =>
			rangeAt( canvas, mark )?.getBoundingClientRect() ?? new DOMRect(),
	};
}

export function Underlines( {
	canvas,
	findings,
}: {
	canvas: Document;
	findings: Finding[];
} ): JSX.Element | undefined {
	const { draft } = useWorkspace();
	const marks = useMemo(
		() =>
			findings.flatMap( ( finding ): Mark[] => {
				const { field, number } = finding;
				const place = number && placeOf( draft, field, number );
				return place ? [ { ...place, finding } ] : [];
			} ),
		[ draft, findings ]
	);
	useHighlight( canvas, 'honest-headlines-number', marks );
	const { mark, close } = useClickedMark( canvas, marks );
	const anchor = useMemo(
		() => mark && anchorOf( canvas, mark ),
		[ canvas, mark ]
	);

	return (
		mark && (
			<Popover
				className={ POPOVER_CLASS }
				anchor={ anchor }
				placement="bottom-start"
				offset={ 12 }
				shift
				focusOnMount={ false }
				role="dialog"
				aria-label={ __( 'Number check', 'honest-headlines' ) }
				// Keeps the caret where it is while a button is pressed.
				onMouseDownCapture={ ( event: React.MouseEvent ) =>
					event.preventDefault()
				}
			>
				<FindingDetails finding={ mark.finding } onDone={ close } />
			</Popover>
		)
	);
}
