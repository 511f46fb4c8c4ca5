import { __ } from '@wordpress/i18n';
import type { Appeal } from '../suggestions/appeal.ts';

const BARS: Appeal[] = [ 'less', 'similar', 'more' ];

export function AppealHint( { appeal }: { appeal: Appeal } ): JSX.Element {
	const label = {
		less: __( 'Less appeal than the others', 'honest-headlines' ),
		similar: __( 'Average appeal among these', 'honest-headlines' ),
		more: __( 'More appeal than the others', 'honest-headlines' ),
	}[ appeal ];
	return (
		<span
			className="honest-headlines-appeal"
			role="img"
			aria-label={ label }
			title={ label }
		>
			{ BARS.map( ( bar, place ) => (
				<span
					key={ bar }
					data-lit={ place <= BARS.indexOf( appeal ) }
				/>
			) ) }
		</span>
	);
}
