import { __, sprintf } from '@wordpress/i18n';
import type { Problem } from '../api/problem.ts';

const NEEDS_AN_ADMINISTRATOR = [
	'not_configured',
	'unreachable',
	'bad_token',
	'bad_response',
	'forbidden',
];

export function needsAdministrator( { code }: Problem ): boolean {
	return NEEDS_AN_ADMINISTRATOR.includes( code );
}

export function problemText( { code, message, progress }: Problem ): string {
	switch ( code ) {
		case 'not_configured':
			return __(
				'No headline server is set up yet.',
				'honest-headlines'
			);
		case 'unreachable':
			return __(
				'The headline server cannot be reached. You can keep writing and saving.',
				'honest-headlines'
			);
		case 'bad_token':
			return __(
				'The headline server refused this site’s token.',
				'honest-headlines'
			);
		case 'forbidden':
			return __(
				'The headline server does not answer to the address that this site uses.',
				'honest-headlines'
			);
		case 'busy':
			return __(
				'The headline server is busy. You can keep writing and saving.',
				'honest-headlines'
			);
		case 'shutting_down':
			return __(
				'The headline server is shutting down. You can keep writing and saving.',
				'honest-headlines'
			);
		case 'bad_response':
		case 'invalid_json':
			return __(
				'The headline server’s answer could not be read.',
				'honest-headlines'
			);
		case 'slow':
			return __(
				'The headline server is slow to answer. You can keep writing and saving.',
				'honest-headlines'
			);
		case 'timeout':
			return __(
				'The headline server did not answer in time. You can keep writing and saving.',
				'honest-headlines'
			);
		case 'models_not_ready':
			return progress === undefined
				? __(
						'The server is still downloading its models. This takes a few minutes.',
						'honest-headlines'
				  )
				: sprintf(
						/* translators: %d: Percentage downloaded. */
						__(
							'The server is downloading its models (%d%%). Until it is done, only numbers are checked.',
							'honest-headlines'
						),
						Math.floor( progress * 100 )
				  );
		case 'unsupported_language':
			return __(
				'Only English and Chinese are supported, with the title and the article in the same one.',
				'honest-headlines'
			);
		default:
			return message || __( 'Something went wrong.', 'honest-headlines' );
	}
}
