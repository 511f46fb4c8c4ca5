<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Holds a request for suggestions to the site's settings, by whichever way it came. */
final class House_Style {
	/** Every other style that the server knows is a kind of teaser. */
	private const STATEMENTS = array( 'plain', 'number' );

	/** @return object|WP_Error */
	public static function apply( object $input, Settings $settings ) {
		if ( 'off' === $settings->teasers() ) {
			$wanted        = (array) ( $input->styles ?? self::STATEMENTS );
			$input->styles = array_values( array_filter( self::STATEMENTS, static fn ( string $style ): bool => in_array( $style, $wanted, true ) ) );
			if ( ! $input->styles ) {
				return new WP_Error( 'honest_headlines_teasers_off', __( 'This site has turned teasers off. Ask for plain or number headlines.', 'honest-headlines' ), array( 'status' => 403 ) );
			}
		}
		$input->case ??= 'detect' === $settings->headline_case() ? Headline_Case::of_site( $settings ) : $settings->headline_case();
		return $input;
	}
}
