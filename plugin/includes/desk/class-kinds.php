<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

/** The kinds of finding. The gate has a setting for each. */
final class Kinds {
	public const NUMBER      = 'number';
	public const UNSUPPORTED = 'unsupported';
	public const TEASER      = 'teaser';
	public const BODY_NUMBER = 'body_number';

	public const ALL = array( self::NUMBER, self::UNSUPPORTED, self::TEASER, self::BODY_NUMBER );

	/** @return array<string, string> */
	public static function labels(): array {
		return array(
			self::NUMBER      => __( 'Number in a headline or excerpt', 'honest-headlines' ),
			self::UNSUPPORTED => __( 'Unsupported headline', 'honest-headlines' ),
			self::TEASER      => __( 'Teaser without a payoff', 'honest-headlines' ),
			self::BODY_NUMBER => __( 'Number in the body', 'honest-headlines' ),
		);
	}
}
