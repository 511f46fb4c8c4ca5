import { __ } from '@wordpress/i18n';
import { type Ruling, policyOf } from './ruling.ts';

/** One sentence on what pressing Publish would do. */
export function summaryOf( ruling: Ruling ): string {
	if ( ruling.state === 'waiting' ) {
		return policyOf( ruling ) === 'require'
			? __(
					'Findings need the desk’s sign-off. This text has not been through the gate yet.',
					'honest-headlines'
			  )
			: __(
					'You are warned of findings when you publish. They do not hold the post back.',
					'honest-headlines'
			  );
	}
	if ( ruling.blocking.length > 0 ) {
		return __(
			'Held until you correct this or a fact-checker signs it off. Dismissing it is not a sign-off.',
			'honest-headlines'
		);
	}
	if ( ruling.isHeld ) {
		return __( 'Held until it can be checked.', 'honest-headlines' );
	}
	if ( ruling.warnings.length > 0 ) {
		return __(
			'It can be published, with these findings on the record.',
			'honest-headlines'
		);
	}
	return ruling.gap
		? __(
				'It can be published, and the record will say “not checked”.',
				'honest-headlines'
		  )
		: __( 'Nothing holds it back.', 'honest-headlines' );
}
