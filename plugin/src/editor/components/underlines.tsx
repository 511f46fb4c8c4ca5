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
import type { Review } from '../findings/review.ts';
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

function useMarks(
	canvas: Document,
	name: string,
	findings: Finding[],
	kind: Finding[ 'kind' ]
): Mark[] {
	const { draft } = useWorkspace();
	const marks = useMemo(
		() =>
			findings.flatMap( ( finding ): Mark[] => {
				const { field, words } = finding;
				const place =
					words &&
					finding.kind === kind &&
					placeOf( draft, field, words );
				return place ? [ { ...place, finding } ] : [];
			} ),
		[ draft, findings, kind ]
	);
	useHighlight( canvas, `honest-headlines-${ name }`, marks );
	return marks;
}

export function Underlines( {
	canvas,
	review: { open, backed },
}: {
	canvas: Document;
	review: Review;
} ): JSX.Element | undefined {
	const numbers = useMarks( canvas, 'number', open, 'number' );
	const words = useMarks( canvas, 'words', open, 'unsupported' );
	const sound = useMarks( canvas, 'backed', backed, 'number' );
	const marks = useMemo(
		() => [ ...numbers, ...words, ...sound ],
		[ numbers, words, sound ]
	);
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
				aria-label={
					mark.finding.kind === 'number'
						? __( 'Number check', 'honest-headlines' )
						: __( 'Wording check', 'honest-headlines' )
				}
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
