<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** The name under which the server keeps this site's house models. It outlasts a change of domain. */
final class Site_Id {
	public const OPTION = 'honest_headlines_site';

	private const VERSION = 1;
	private const PATTERN = '/^[a-z0-9][a-z0-9-]{0,63}\z/';

	public static function get(): string {
		// With its number, a site of a network that was made by copying another's options is still a site of its own.
		$own = self::stored() . '-' . get_current_blog_id();

		/** Documented in docs/hooks.md. */
		$id = apply_filters( 'honest_headlines_site_id', $own );
		return is_string( $id ) && preg_match( self::PATTERN, $id ) ? $id : $own;
	}

	private static function stored(): string {
		$id = get_option( self::OPTION )['id'] ?? null;
		if ( ! is_string( $id ) || ! preg_match( '/^[a-f0-9]{24}\z/', $id ) ) {
			$id = bin2hex( random_bytes( 12 ) );
			update_option( self::OPTION, array( 'version' => self::VERSION ) + compact( 'id' ), true );
		}
		return $id;
	}
}
