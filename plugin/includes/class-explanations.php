<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/**
 * Puts the server's explanations, which are stored in English, into the reader's language.
 * Their templates are in the catalogue already, for the editor, so PHP keeps no third copy of them.
 */
final class Explanations {
	private const PLACEHOLDER = '/%(\d)\$s/';

	public static function translate( string $english ): string {
		$best = array( 0, $english );
		foreach ( get_translations_for_domain( 'honest-headlines' )->entries as $entry ) {
			$figures = self::figures_in( $english, (string) $entry->singular );
			// "The article says %1$s." also fits the longer sentences that begin so.
			if ( null !== $figures && strlen( $entry->singular ) > $best[0] ) {
				$best = array( strlen( $entry->singular ), preg_replace_callback( self::PLACEHOLDER, static fn ( array $match ): string => $figures[ "p$match[1]" ] ?? '', $entry->translations[0] ) );
			}
		}
		return $best[1];
	}

	/** @return array<int|string, string>|null Null unless the sentence was made from this template. */
	private static function figures_in( string $sentence, string $template ): ?array {
		if ( ! str_ends_with( $template, '.' ) ) {
			return null;
		}
		$pattern = preg_replace( '/%(\d)\\\\\$s/', '(?<p$1>.+?)', preg_quote( $template, '/' ) );
		return preg_match( "/^$pattern\\z/sJ", $sentence, $figures ) ? $figures : null;
	}
}
