<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

/**
 * Judges ASCII text by rule, in the server's format. A number that the article lacks is a conflict,
 * a headline with "shocking" is unsupported, and one that ends in "?" has no payoff.
 */
final class Imitation {
	public static function check( array $input ): array {
		$article = $input['body'];
		$asides  = str_repeat( ' ', strlen( $article ) );
		foreach ( $input['asides'] ?? array() as list( 'start' => $start, 'end' => $end ) ) {
			$asides  = substr_replace( $asides, substr( $article, $start, $end - $start ), $start, $end - $start );
			$article = substr_replace( $article, str_repeat( ' ', $end - $start ), $start, $end - $start );
		}
		$check = array(
			'headline'       => $input['headline'],
			'lang'           => 'en',
			'numbers'        => self::numbers( $input['headline'], $article ),
			'excerptNumbers' => self::numbers( $input['excerpt'] ?? '', $article ),
			'bodyNumbers'    => self::numbers( $asides, $article ),
		);
		if ( ! isset( $input['only'] ) ) {
			$check += '?' === substr( $input['headline'], -1 ) ? array( 'payoff' => null ) : array();

			$check['faithfulness'] = array(
				'supported' => false === stripos( $input['headline'], 'shocking' ),
				'evidence'  => array(
					array(
						'start' => 0,
						'end'   => strcspn( $input['body'], '.' ),
					),
				),
			);
		}
		$is_flagged = in_array( 'conflict', array_column( $check['numbers'], 'status' ), true ) || array_key_exists( 'payoff', $check ) || ! ( $check['faithfulness']['supported'] ?? true );
		return $check + array( 'verdict' => $is_flagged ? 'flagged' : 'supported' );
	}

	private static function numbers( string $text, string $article ): array {
		preg_match_all( '/\d+/', $text, $matches, PREG_OFFSET_CAPTURE );
		$numbers = array();
		foreach ( $matches[0] as list( $text, $start ) ) {
			$end         = $start + strlen( $text );
			$status      = preg_match( "/\b$text\b/", $article ) ? 'supported' : 'conflict';
			$explanation = 'supported' === $status ? 'The article says so.' : "The article does not say $text.";
			$numbers[]   = compact( 'start', 'end', 'text', 'status', 'explanation' ) + array( 'evidence' => array() );
		}
		return $numbers;
	}
}
