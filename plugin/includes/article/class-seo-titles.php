<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** The titles that Yoast SEO and Rank Math show in place of the headline. */
final class Seo_Titles {
	/** Post meta, by the name of the field in a finding. */
	public const META_KEYS = array(
		'yoast_title'        => '_yoast_wpseo_title',
		'yoast_facebook'     => '_yoast_wpseo_opengraph-title',
		'yoast_twitter'      => '_yoast_wpseo_twitter-title',
		'rank_math_title'    => 'rank_math_title',
		'rank_math_facebook' => 'rank_math_facebook_title',
		'rank_math_twitter'  => 'rank_math_twitter_title',
	);

	private const KEYWORD_KEYS = array( '_yoast_wpseo_focuskw', 'rank_math_focus_keyword' );

	private const YOAST_VARIABLE     = '/%%([^%\s]+)%%/';
	private const RANK_MATH_VARIABLE = '/%([a-z][a-z0-9_-]*)(?:\(([^)]*)\))?%/i';
	private const LOOSE_SEPARATORS   = '/^(?:[|·•–—«»~:-]\s)+|(?:\s[|·•–—«»~:-])+$/u';

	/** @return array<string, string> By field. A title that says no more than the headline is left out. */
	public static function of( Manuscript $manuscript ): array {
		$titles = array();
		foreach ( self::META_KEYS as $field => $key ) {
			$is_yoast         = 0 === strpos( $field, 'yoast' );
			$markup           = preg_replace_callback(
				$is_yoast ? self::YOAST_VARIABLE : self::RANK_MATH_VARIABLE,
				static fn ( array $match ): string => self::value_of( $match[1], $match[2] ?? '', $manuscript, $is_yoast ),
				$manuscript->meta_value( $key )
			);
			$titles[ $field ] = (string) preg_replace( self::LOOSE_SEPARATORS, '', Reading::text_of( (string) $markup ) );
		}
		return array_diff( $titles, array( '', Reading::text_of( $manuscript->title ) ) );
	}

	/** Whether this post meta is a title, or could be drawn into one by a variable. */
	public static function depend_on( string $key, Manuscript $manuscript ): bool {
		$templates = implode( "\n", array_map( array( $manuscript, 'meta_value' ), self::META_KEYS ) );
		return in_array( $key, self::META_KEYS, true )
			|| ( in_array( $key, self::KEYWORD_KEYS, true ) && preg_match( '/%(focuskw|keywords)%/', $templates ) )
			|| false !== strpos( $templates, "%%cf_$key%%" )
			|| false !== strpos( $templates, "%customfield($key)%" );
	}

	public static function label( string $field ): string {
		$labels = array(
			/* translators: %s: the name of a plugin. */
			'title'    => __( '%s search title', 'honest-headlines' ),
			/* translators: %s: the name of a plugin. */
			'facebook' => __( '%s social title', 'honest-headlines' ),
			/* translators: %s: the name of a plugin. */
			'twitter'  => __( '%s title for X', 'honest-headlines' ),
		);
		return sprintf( $labels[ substr( strrchr( $field, '_' ), 1 ) ], 0 === strpos( $field, 'yoast' ) ? 'Yoast' : 'Rank Math' );
	}

	/** The site's name, separators, dates, terms and the like claim nothing about the story, and become nothing. */
	private static function value_of( string $variable, string $argument, Manuscript $manuscript, bool $is_yoast ): string {
		switch ( $variable ) {
			case 'title':
			case 'seo_title':
				return $manuscript->title;
			case 'excerpt':
			case 'excerpt_only':
				return $manuscript->excerpt;
			case 'focuskw':
				return $is_yoast ? $manuscript->meta_value( self::KEYWORD_KEYS[0] ) : explode( ',', $manuscript->meta_value( self::KEYWORD_KEYS[1] ) )[0];
			case 'keywords':
				return $manuscript->meta_value( self::KEYWORD_KEYS[1] );
			case 'customfield':
				return $manuscript->meta_value( $argument );
			default:
				return 0 === strpos( $variable, 'cf_' ) ? $manuscript->meta_value( substr( $variable, 3 ) ) : '';
		}
	}
}
