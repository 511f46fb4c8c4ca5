import { __, sprintf } from '@wordpress/i18n';
import type { Estimate, HouseReport } from '../contract.ts';
import { numberText } from '../format.ts';
import {
	type Measure,
	changeText,
	directionOf,
	directionText,
	measureTexts,
	modelName,
	rangeText,
	valueText,
} from '../report-text.ts';

function Figure( {
	estimate,
	text,
	children,
}: {
	estimate: Estimate;
	text: ( value: number ) => string;
	children?: React.ReactNode;
} ): JSX.Element {
	return (
		<td>
			<strong>{ text( estimate.value ) }</strong> { children }
			<p className="honest-headlines-house-detail">
				{ rangeText( estimate, text ) }
			</p>
		</td>
	);
}

export function MeasuresTable( {
	report,
}: {
	report: HouseReport;
} ): JSX.Element {
	const texts = measureTexts( report );
	return (
		<div>
			<table className="widefat">
				<thead>
					<tr>
						<th scope="col">
							{ __( 'Measure', 'honest-headlines' ) }
						</th>
						<th scope="col">{ modelName( report.against ) }</th>
						<th scope="col">
							{ __( 'This model', 'honest-headlines' ) }
						</th>
						<th scope="col">
							{ __( 'Change', 'honest-headlines' ) }
						</th>
					</tr>
				</thead>
				<tbody>
					{ ( Object.keys( texts ) as Measure[] ).map(
						( measure ) => {
							const { live, house, change } =
								report.measures[ measure ];
							const text = ( value: number ): string =>
								valueText( measure, value );
							const direction = directionOf( report, measure );
							return (
								<tr key={ measure }>
									<th scope="row">
										{ texts[ measure ].name }
										<p className="honest-headlines-house-detail">
											{ texts[ measure ].help }
										</p>
									</th>
									<Figure estimate={ live } text={ text } />
									<Figure estimate={ house } text={ text } />
									<Figure
										estimate={ change }
										text={ changeText }
									>
										{ direction && (
											<span data-direction={ direction }>
												{ directionText( direction ) }
											</span>
										) }
									</Figure>
								</tr>
							);
						}
					) }
				</tbody>
			</table>
			<p className="honest-headlines-house-detail">
				{ sprintf(
					/* translators: %s: A number of posts. */
					__(
						'Held-out posts measured: %s. Under each figure is the range in which it probably lies (95%% interval). The default model judged faithfulness.',
						'honest-headlines'
					),
					numberText( report.posts )
				) }
			</p>
		</div>
	);
}
