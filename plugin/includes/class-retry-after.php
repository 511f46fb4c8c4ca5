<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;
use WP_HTTP_Response;

/** Carries the wait that a busy or stopping server asks for, to the desk and to the browser. */
final class Retry_After {
	private const CODES = array( 'honest_headlines_busy', 'honest_headlines_shutting_down' );

	private const USUAL_SECONDS   = 5;
	private const LONGEST_SECONDS = 300;

	/** @param string|string[] $header Seconds or a date. */
	public static function attach( WP_Error $error, $header ): WP_Error {
		if ( in_array( $error->get_error_code(), self::CODES, true ) ) {
			$error->add_data( array( 'retry_after' => self::seconds_in( is_string( $header ) ? trim( $header ) : '' ) ) + $error->get_error_data() );
		}
		return $error;
	}

	/** 0 for an error that waiting does not cure. */
	public static function of( WP_Error $error ): int {
		return $error->get_error_data()['retry_after'] ?? 0;
	}

	/**
	 * @param mixed $response Whatever a REST route of any plugin answered.
	 * @return mixed
	 */
	public static function add_header( $response ) {
		$error = $response instanceof WP_HTTP_Response ? $response->get_data() : null;
		if ( is_array( $error ) && in_array( $error['code'] ?? null, self::CODES, true ) && isset( $error['data']['retry_after'] ) ) {
			$response->header( 'Retry-After', (string) $error['data']['retry_after'] );
		}
		return $response;
	}

	private static function seconds_in( string $header ): int {
		if ( preg_match( '/^\d+\z/', $header ) ) {
			$seconds = (int) $header;
		} else {
			$seconds = ( strtotime( $header ) ?: time() + self::USUAL_SECONDS ) - time();
		}
		return max( 1, min( $seconds, self::LONGEST_SECONDS ) );
	}
}
