<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Server_Errors;
use WP_Error;

/** The refusals that mean something else on the training routes than on the editors'. */
final class Training_Errors {
	public static function not_configured(): WP_Error {
		return self::error( 'no_training_token', __( 'To train house models, enter the server’s training token in Settings > Honest Headlines.', 'honest-headlines' ), 503 );
	}

	public static function from_response( int $status, string $body ): WP_Error {
		$failure = json_decode( $body, true )['error'] ?? null;
		$code    = is_array( $failure ) && is_string( $failure['message'] ?? null ) ? $failure['code'] ?? null : null;
		if ( 401 === $status ) {
			return self::error( 'bad_training_token', __( 'The server refused the training token. Enter the right one in Settings > Honest Headlines. It is not the editors’ token.', 'honest-headlines' ), 502 );
		}
		if ( 413 === $status && null === $code ) {
			return self::error( 'too_large', __( 'The proxy in front of the Honest Headlines server refused a piece of the upload. Let it take requests of 8 MB.', 'honest-headlines' ), 413 );
		}
		switch ( $code ) {
			case 'not_found':
				/* translators: %s: the server's own message. */
				return self::error( 'gone', sprintf( __( 'The server does not have this. It may have been removed, or the server may be older than the plugin. (%s)', 'honest-headlines' ), $failure['message'] ), 410 );
			case 'forbidden':
				/* translators: %s: the server's own message. */
				return self::error( 'forbidden', sprintf( __( 'The server does not allow training from this site. (%s)', 'honest-headlines' ), $failure['message'] ), 502 );
			case 'busy':
				/* translators: %s: the server's own message. */
				return self::error( 'busy', sprintf( __( 'The server is busy with other training work. Try again when that has ended. (%s)', 'honest-headlines' ), $failure['message'] ), 429 );
			default:
				return Server_Errors::from_response( $status, $body );
		}
	}

	private static function error( string $code, string $message, int $status ): WP_Error {
		return new WP_Error( "honest_headlines_$code", $message, compact( 'status' ) );
	}
}
