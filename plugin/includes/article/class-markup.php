<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** Shows plain text on a page as it is. */
final class Markup {
	/** esc_html() leaves entities alone, and would show a quoted "&amp;" as "&". */
	public static function of( string $text ): string {
		return htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	}

	public static function lines( string $text ): string {
		return nl2br( self::of( $text ) );
	}
}
