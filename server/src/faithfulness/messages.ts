/**
 * The English of every reason. The plugin mirrors this table to translate it,
 * so arguments hold only words quoted from the article or the headline.
 */
export const REASONS = {
	name_misspelled: 'The article spells it “%1$s”.',
	name_absent: '“%1$s” is not in the article.',
	quote_absent: 'The article does not have these words: “%1$s”.',
	quote_altered: 'The article’s words are “%1$s”.',
	quote_speaker: 'The article gives these words to %1$s, not to %2$s.',
	lost_hedge:
		'The article says only “%1$s”. The headline states it as certain.',
	allegation_as_fact:
		'The article reports an allegation (“%1$s”). The headline states it as fact.',
	rumour_as_fact:
		'The article reports this as unconfirmed or denied (“%1$s”). The headline states it as fact.',
	cause_for_link: 'The article reports a link (“%1$s”), not a cause.',
	widened_scope: 'The article says this only of “%1$s”.',
	reversed: 'The article seems to say the opposite of “%1$s”.',
	wrong_actor: 'The article seems to say this of someone or something else.',
	false_premise:
		'The teaser takes “%1$s” for granted, which is not supported by the article.',
	unsupported_words: '“%1$s” is not supported by the article.',
} as const;

export type ReasonCode = keyof typeof REASONS;
