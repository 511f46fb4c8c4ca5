<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Tells how a site capitalises its headlines. */
final class Headline_Case {
	private const SAMPLE = 30;
	/** Fewer titles, such as a new site's "Hello world!", prove nothing. */
	private const QUORUM = 3;

	/** Lower case in some styles of title case too. */
	private const MINOR_WORDS = array( 'about', 'after', 'against', 'amid', 'before', 'between', 'from', 'into', 'onto', 'over', 'than', 'that', 'through', 'under', 'upon', 'with', 'without' );

	/** "title" or "capitals" if most of the recent published titles are so, and otherwise "sentence". */
	public static function of_site( Settings $settings ): string {
		$posts = get_posts(
			array(
				'post_type'              => $settings->stored()['post_types'],
				'numberposts'            => self::SAMPLE,
				'update_post_meta_cache' => false,
				'update_post_term_cache' => false,
			)
		);
		$votes = array_filter( array_map( array( self::class, 'of_title' ), array_column( $posts, 'post_title' ) ) );
		foreach ( array_count_values( $votes ) as $choice => $count ) {
			if ( $count >= self::QUORUM && $count > count( $votes ) / 2 ) {
				return $choice;
			}
		}
		return 'sentence';
	}

	/** Null for a title that is too short to tell, or in Chinese. */
	private static function of_title( string $markup ): ?string {
		$title = html_entity_decode( wp_strip_all_tags( $markup ), ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		// The first word has a capital in every case.
		preg_match_all( '/(?<=\s)\p{Latin}{4,}/u', $title, $found );
		$words = array_diff( $found[0] ?? array(), self::MINOR_WORDS );
		if ( count( $words ) < 2 || preg_match( '/\p{Han}{2}/u', $title ) ) {
			return null;
		}
		if ( ! preg_grep( '/\p{Ll}/u', $words ) ) {
			return 'capitals';
		}
		return preg_grep( '/^\p{Ll}+$/u', $words ) ? 'sentence' : 'title';
	}
}
