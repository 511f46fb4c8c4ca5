import { __ } from '@wordpress/i18n';

/** The server's explanations for a number that was checked against a source. A test keeps the two the same. */
export const SOURCE_TEMPLATES: Record< string, string > = {
	/* translators: 1: A figure in the source. */
	source_copied: __( 'The source also says %1$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the source. 2: The wording that was checked. */
	source_within: __(
		'The source says %1$s, which fits “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: The number of items. */
	source_list_count: __(
		'The list in the source comes to %1$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_different: __( 'The source says %1$s.', 'honest-headlines' ),
	/* translators: 1: A figure in the source. 2: The figure that was checked. 3: A factor. */
	source_too_small: __(
		'The source says %1$s, so %2$s is %3$s times too small.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. 2: The figure that was checked. 3: A factor. */
	source_too_large: __(
		'The source says %1$s, so %2$s is %3$s times too large.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_percent_for_points: __(
		'The source says %1$s: percentage points, not percent.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_points_for_percent: __(
		'The source says %1$s: percent, not percentage points.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_level_for_change: __(
		'In the source, %1$s is the level, not the change.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_change_for_level: __(
		'In the source, %1$s is the change, not the new level.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_old_for_new: __(
		'In the source, %1$s is the earlier figure, not the new one.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_wrong_currency: __(
		'The source uses another currency: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_wrong_unit: __(
		'The source uses another unit: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. */
	source_wrong_period: __(
		'The source gives another period: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. */
	source_rise_for_fall: __(
		'The source reports a fall, not a rise: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. */
	source_fall_for_rise: __(
		'The source reports a rise, not a fall: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. */
	source_wrong_sign: __(
		'The source gives the opposite sign: %1$s.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. */
	source_dropped_hedge: __(
		'The source gives this only as a limit: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure in the source. 2: The wording that was checked. */
	source_broken_hedge: __(
		'The source says %1$s, which is not “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: A figure. 2: Words from the source. */
	source_wrong_thing: __(
		'In the source, %1$s is something else: “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. 2: Other words from the source. */
	source_mixed_up: __(
		'The source says “%1$s” and “%2$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the source. */
	source_wrong_winner: __(
		'The source gives this result the other way round: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: The figure that was checked. */
	source_missing: __(
		'Nothing in the source backs %1$s.',
		'honest-headlines'
	),
};
