import { __ } from '@wordpress/i18n';
import type { ReasonCode } from '../contract.ts';

/** The server's reasons for not supporting a headline, repeated here for translation. A test keeps the two the same. */
export const REASON_TEMPLATES: Record< ReasonCode, string > = {
	/* translators: 1: A name in the article. */
	name_misspelled: __( 'The article spells it “%1$s”.', 'honest-headlines' ),
	/* translators: 1: A name in the headline. */
	name_absent: __( '“%1$s” is not in the article.', 'honest-headlines' ),
	/* translators: 1: Words from the headline. */
	quote_absent: __(
		'The article does not have these words: “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	quote_altered: __( 'The article’s words are “%1$s”.', 'honest-headlines' ),
	/* translators: 1: The speaker in the article. 2: The speaker in the headline. */
	quote_speaker: __(
		'The article gives these words to %1$s, not to %2$s.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	lost_hedge: __(
		'The article says only “%1$s”. The headline states it as certain.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	allegation_as_fact: __(
		'The article reports an allegation (“%1$s”). The headline states it as fact.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	rumour_as_fact: __(
		'The article reports this as unconfirmed or denied (“%1$s”). The headline states it as fact.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	cause_for_link: __(
		'The article reports a link (“%1$s”), not a cause.',
		'honest-headlines'
	),
	/* translators: 1: Words from the article. */
	widened_scope: __(
		'The article says this only of “%1$s”.',
		'honest-headlines'
	),
	/* translators: 1: Words from the headline. */
	reversed: __(
		'The article seems to say the opposite of “%1$s”.',
		'honest-headlines'
	),
	wrong_actor: __(
		'The article seems to say this of someone or something else.',
		'honest-headlines'
	),
	/* translators: 1: Words from the headline. */
	false_premise: __(
		'The teaser takes “%1$s” for granted, which is not supported by the article.',
		'honest-headlines'
	),
	/* translators: 1: Words from the headline. */
	unsupported_words: __(
		'“%1$s” is not supported by the article.',
		'honest-headlines'
	),
};
