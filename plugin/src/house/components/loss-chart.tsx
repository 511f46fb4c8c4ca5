import { __, sprintf } from '@wordpress/i18n';
import { numberText } from '../format.ts';
import { stageText } from '../job-text.ts';
import { CURVE, type Curve } from '../loss-curves.ts';

const MARGIN = 4;

export function LossChart( {
	curve: { stage, first, last, points },
}: {
	curve: Curve;
} ): JSX.Element {
	const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
	return (
		<figure className="honest-headlines-house-curve">
			<svg
				aria-hidden="true"
				viewBox={ `${ -MARGIN } ${ -MARGIN } ${
					CURVE.width + 2 * MARGIN
				} ${ CURVE.height + 2 * MARGIN }` }
			>
				<polyline points={ points } />
			</svg>
			<figcaption>
				{ stageText( stage ) }
				<p className="honest-headlines-house-detail">
					{ sprintf(
						/* translators: 1: The training loss at the start. 2: The loss now. */
						__(
							'Loss: from %1$s to %2$s. Lower is better.',
							'honest-headlines'
						),
						numberText( first, digits ),
						numberText( last, digits )
					) }
				</p>
			</figcaption>
		</figure>
	);
}
