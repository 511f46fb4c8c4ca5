import { fillIn } from '../text/template.ts';

/**
 * The English of every explanation. The plugin mirrors this table to translate
 * it, so arguments hold only figures and words quoted from the article or the claim.
 */
export const MESSAGES = {
	copied: 'The article also says %1$s.',
	rounded: '%1$s rounds to %2$s.',
	converted: '%1$s comes to %2$s.',
	within: 'The article says %1$s, which fits “%2$s”.',

	// Arithmetic reads the same whether it backs the claim or corrects it.
	sum: '%1$s adds up to %2$s.',
	difference: 'The difference between %1$s and %2$s is %3$s.',
	product: '%1$s × %2$s is %3$s.',
	share: '%1$s out of %2$s is %3$s.',
	percent_change: 'From %1$s to %2$s is a change of %3$s.',
	multiple: '%1$s is %2$s times %3$s.',
	years_between: 'The number of years from %1$s to %2$s is %3$s.',
	year_reached: 'Counting %1$s from %2$s gives %3$s.',
	list_count: 'The list in the article comes to %1$s.',

	different: 'The article says %1$s.',
	truncated: '%1$s rounds to %2$s, not %3$s.',
	too_small: 'The article says %1$s, so %2$s is %3$s times too small.',
	too_large: 'The article says %1$s, so %2$s is %3$s times too large.',
	percent_for_points:
		'The article says %1$s: percentage points, not percent.',
	points_for_percent:
		'The article says %1$s: percent, not percentage points.',
	level_for_change: 'In the article, %1$s is the level, not the change.',
	change_for_level: 'In the article, %1$s is the change, not the new level.',
	old_for_new: 'In the article, %1$s is the earlier figure, not the new one.',
	wrong_currency: 'The article uses another currency: %1$s.',
	wrong_unit: 'The article uses another unit: %1$s.',
	wrong_period: 'The article gives another period: “%1$s”.',
	rise_for_fall: 'The article reports a fall, not a rise: “%1$s”.',
	fall_for_rise: 'The article reports a rise, not a fall: “%1$s”.',
	wrong_sign: 'The article gives the opposite sign: %1$s.',
	dropped_hedge: 'The article gives this only as a limit: “%1$s”.',
	broken_hedge: 'The article says %1$s, which is not “%2$s”.',
	wrong_thing: 'In the article, %1$s is something else: “%2$s”.',
	mixed_up: 'The article says “%1$s” and “%2$s”.',
	wrong_winner: 'The article gives this result the other way round: “%1$s”.',

	missing: 'Nothing in the article backs %1$s.',
} as const satisfies Record< string, string >;

export type MessageCode = keyof typeof MESSAGES;

export interface Message {
	code: MessageCode;
	args: string[];
}

export function message( code: MessageCode, ...args: string[] ): Message {
	return { code, args };
}

export function render( { code, args }: Message ): string {
	return fillIn( MESSAGES[ code ], args );
}

/** The messages that name the article, for a figure that was checked against a source. */
export const SOURCE_MESSAGES: Record< string, string > = Object.fromEntries(
	Object.entries( MESSAGES )
		.filter( ( [ , template ] ) => template.includes( 'article' ) )
		.map( ( [ code, template ] ) => [
			`source_${ code }`,
			template.replace( 'article', 'source' ),
		] )
);
