import { __ } from '@wordpress/i18n';
import type { HouseReport } from '../contract.ts';
import { modelName } from '../report-text.ts';

export function ExamplesTable( {
	report: { against, examples },
}: {
	report: HouseReport;
} ): JSX.Element {
	const none = (
		<span className="honest-headlines-house-detail">
			{ __( 'No suggestion passed the checks', 'honest-headlines' ) }
		</span>
	);
	return (
		<table className="widefat fixed">
			<thead>
				<tr>
					<th scope="col">
						{ __( 'Your headline', 'honest-headlines' ) }
					</th>
					<th scope="col">{ modelName( against ) }</th>
					<th scope="col">
						{ __( 'This model', 'honest-headlines' ) }
					</th>
				</tr>
			</thead>
			<tbody>
				{ examples.map( ( { published, live, house }, index ) => (
					<tr key={ index }>
						<th scope="row">{ published }</th>
						<td>{ live ?? none }</td>
						<td>{ house ?? none }</td>
					</tr>
				) ) }
			</tbody>
		</table>
	);
}
