import { __ } from '@wordpress/i18n';
import type { MessageCode } from '../contract.ts';

/** The server's explanations, repeated here for translation. A test keeps the two the same. */
export const TEMPLATES: Record< MessageCode, string > = {
	/* translators: 1: A figure in the article. */
	copied: __( 'The article also says %1$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the article. 2: The figure rounded. */
	rounded: __( '%1$s rounds to %2$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the article. 2: The same in another unit. */
	converted: __( '%1$s comes to %2$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the article. 2: The wording that was checked. */
	within: __(
		'The article says %1$s, which fits “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: Figures joined by plus signs. 2: Their sum. */
	sum: __( '%1$s adds up to %2$s.', 'honest-headlines' ),
	/* translators: 1: A figure. 2: Another figure. 3: Their difference. */
	difference: __(
		'The difference between %1$s and %2$s is %3$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure. 2: Another figure. 3: Their product. */
	product: __( '%1$s × %2$s is %3$s.', 'honest-headlines' ),
	/* translators: 1: A part. 2: The whole. 3: The share. */
	share: __( '%1$s out of %2$s is %3$s.', 'honest-headlines' ),
	/* translators: 1: The earlier figure. 2: The later figure. 3: A percentage. */
	percent_change: __(
		'From %1$s to %2$s is a change of %3$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure. 2: A factor. 3: Another figure. */
	multiple: __( '%1$s is %2$s times %3$s.', 'honest-headlines' ),
	/* translators: 1: A year. 2: A later year. 3: A number of years. */
	years_between: __(
		'The number of years from %1$s to %2$s is %3$s.',
		'honest-headlines'
	),
	/* translators: 1: A length of time. 2: A year. 3: The year reached. */
	year_reached: __(
		'Counting %1$s from %2$s gives %3$s.',
		'honest-headlines'
	),
	/* translators: 1: The number of items. */
	list_count: __(
		'The list in the article comes to %1$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	different: __( 'The article says %1$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the article. 2: The figure rounded. 3: The figure that was checked. */
	truncated: __( '%1$s rounds to %2$s, not %3$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the article. 2: The figure that was checked. 3: A factor. */
	too_small: __(
		'The article says %1$s, so %2$s is %3$s times too small.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. 2: The figure that was checked. 3: A factor. */
	too_large: __(
		'The article says %1$s, so %2$s is %3$s times too large.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	percent_for_points: __(
		'The article says %1$s: percentage points, not percent.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	points_for_percent: __(
		'The article says %1$s: percent, not percentage points.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	level_for_change: __(
		'In the article, %1$s is the level, not the change.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	change_for_level: __(
		'In the article, %1$s is the change, not the new level.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	old_for_new: __(
		'In the article, %1$s is the earlier figure, not the new one.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	wrong_currency: __(
		'The article uses another currency: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	wrong_unit: __(
		'The article uses another unit: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	wrong_period: __(
		'The article gives another period: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	rise_for_fall: __(
		'The article reports a fall, not a rise: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	fall_for_rise: __(
		'The article reports a rise, not a fall: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. */
	wrong_sign: __(
		'The article gives the opposite sign: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	dropped_hedge: __(
		'The article gives this only as a limit: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the article. 2: The wording that was checked. */
	broken_hedge: __(
		'The article says %1$s, which is not “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure. 2: Words from the article. */
	wrong_thing: __(
		'In the article, %1$s is something else: “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. 2: Other words from the article. */
	mixed_up: __( 'The article says “%1$s” and “%2$s”.', 'honest-headlines' ),
	/* translators: 1: Words from the article. */
	wrong_winner: __(
		'The article gives this result the other way round: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: The figure that was checked. */
	missing: __( 'Nothing in the article backs %1$s.', 'honest-headlines' ),
};
