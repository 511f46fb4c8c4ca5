import { _n, sprintf } from '@wordpress/i18n';

export function HeadlineLength( {
	headline,
	limit = Infinity,
}: {
	headline: string;
	limit?: number;
} ): JSX.Element {
	const length = [ ...headline ].length;
	return (
		<span
			className="honest-headlines-length"
			data-too-long={ length > limit }
		>
			{ sprintf(
				/* translators: %d: The length of a headline. */
				_n(
					'%d character',
					'%d characters',
					length,
					'honest-headlines'
				),
				length
			) }
		</span>
	);
}
