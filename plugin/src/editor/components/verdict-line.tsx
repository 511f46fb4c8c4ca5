import { Icon, Spinner } from '@wordpress/components';
import { caution, help, info, published, unseen } from '@wordpress/icons';
import type { Verdict } from '../findings/review.ts';
import { verdictText } from '../findings/verdict-text.ts';

const ICONS = {
	'no-title': info,
	'no-body': info,
	unchecked: help,
	flagged: caution,
	dismissed: unseen,
	cleared: published,
	supported: published,
};

export function VerdictLine( { verdict }: { verdict: Verdict } ): JSX.Element {
	return (
		<p className="honest-headlines-verdict" data-verdict={ verdict }>
			{ verdict === 'checking' ? (
				<Spinner />
			) : (
				<Icon icon={ ICONS[ verdict ] } />
			) }
			{ verdictText( verdict ) }
		</p>
	);
}
