import { __ } from '@wordpress/i18n';
import type { DataSummary } from '../contract.ts';
import { dropDetail, dropText } from '../data-text.ts';
import { numberText } from '../format.ts';

export function DroppedPosts( {
	data,
}: {
	data: DataSummary;
} ): JSX.Element | null {
	return data.dropped.length ? (
		<table className="widefat">
			<thead>
				<tr>
					<th scope="col">
						{ __( 'Why dropped', 'honest-headlines' ) }
					</th>
					<th scope="col" className="is-number">
						{ __( 'Posts', 'honest-headlines' ) }
					</th>
					<th scope="col">
						{ __( 'Examples', 'honest-headlines' ) }
					</th>
				</tr>
			</thead>
			<tbody>
				{ data.dropped.map( ( { reason, count, examples } ) => (
					<tr key={ reason }>
						<th scope="row">{ dropText( reason ) }</th>
						<td className="is-number">{ numberText( count ) }</td>
						<td>
							<ul>
								{ examples.map( ( example, index ) => (
									<li key={ index }>
										{ example.headline }{ ' ' }
										<span className="honest-headlines-house-detail">
											{ dropDetail( reason, example ) }
										</span>
									</li>
								) ) }
							</ul>
						</td>
					</tr>
				) ) }
			</tbody>
		</table>
	) : null;
}
