<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Says what went wrong between WordPress and the server, and what to do. */
final class Server_Errors {
	/** The rest are 502. A 401, 403 or 404 would tell the browser that its own session or route is at fault. */
	private const STATUS_OF_CODE = array(
		'invalid_json'         => 400,
		'invalid_input'        => 400,
		'conflict'             => 409,
		'less_faithful'        => 409,
		'too_large'            => 413,
		'unsupported_language' => 422,
		'too_little_data'      => 422,
		'busy'                 => 429,
		'model_failed'         => 500,
		'internal_error'       => 500,
		'not_configured'       => 503,
		'models_not_ready'     => 503,
		'shutting_down'        => 503,
		'timeout'              => 504,
		'disk_full'            => 507,
	);

	public static function not_configured(): WP_Error {
		return self::error( 'not_configured', __( 'Honest Headlines is not connected to its server. An administrator can enter the address and the token in Settings > Honest Headlines.', 'honest-headlines' ) );
	}

	public static function not_json(): WP_Error {
		return self::error( 'invalid_json', __( 'Send a JSON object, with Content-Type: application/json.', 'honest-headlines' ) );
	}

	public static function bad_response( string $detail = '' ): WP_Error {
		return self::error( 'bad_response', __( 'The answer was not one that the Honest Headlines server gives. An administrator can check the address in Settings > Honest Headlines.', 'honest-headlines' ), $detail );
	}

	public static function from_transport( WP_Error $error ): WP_Error {
		$detail = $error->get_error_message();
		if ( 'http_request_not_executed' === $error->get_error_code() ) {
			return self::error( 'unreachable', __( 'This site blocks requests to the Honest Headlines server. An administrator can add its host to WP_ACCESSIBLE_HOSTS in wp-config.php.', 'honest-headlines' ) );
		}
		// WordPress keeps only the text of a transport's error. A connection that was never made is not a slow answer.
		return preg_match( '/(operation|socket) timed out/i', $detail ) ? self::timeout() : self::unreachable( $detail );
	}

	/** For any status but success, whether it came from the server or from a reverse proxy in front of it. */
	public static function from_response( int $status, string $body ): WP_Error {
		if ( 401 === $status ) {
			return self::bad_token();
		}
		if ( $status >= 300 && $status < 400 ) {
			return self::bad_response( __( 'It was a redirect, which is never followed.', 'honest-headlines' ) );
		}
		$failure = self::from_failure( json_decode( $body, true ) );
		if ( $failure ) {
			return $failure;
		}
		switch ( $status ) {
			case 413:
				return self::error( 'too_large', __( 'The article is too large for the proxy in front of the Honest Headlines server. An administrator can raise its limit.', 'honest-headlines' ) );
			case 429:
				return self::busy();
			case 502:
			case 503:
				return self::unreachable( "HTTP $status" );
			case 504:
				return self::timeout();
			default:
				return self::bad_response( "HTTP $status" );
		}
	}

	/**
	 * The server's own `{ error: { code, message } }`, or null for anything else.
	 *
	 * @param mixed $data
	 */
	public static function from_failure( $data ): ?WP_Error {
		$code    = $data['error']['code'] ?? null;
		$message = $data['error']['message'] ?? null;
		if ( ! is_string( $code ) || ! is_string( $message ) ) {
			return null;
		}
		switch ( $code ) {
			case 'not_found':
				return self::bad_response( $message );
			case 'unauthorized':
				return self::bad_token();
			case 'busy':
				return self::busy();
			case 'shutting_down':
				return self::error( $code, __( 'The Honest Headlines server is shutting down. Try again when it is back.', 'honest-headlines' ) );
			case 'forbidden':
				return self::error( $code, __( 'The Honest Headlines server does not answer to the address that this site uses. An administrator can allow that host name on the server, or change the address in Settings > Honest Headlines.', 'honest-headlines' ), $message );
			case 'too_large':
				/* translators: %s: the server's own sentence about its limit. */
				return self::error( $code, sprintf( __( '%s Shorten it, or split it into parts.', 'honest-headlines' ), $message ) );
			default:
				return self::error( sanitize_key( $code ), Disclosure::message( $code, $message ) );
		}
	}

	private static function busy(): WP_Error {
		return self::error( 'busy', __( 'The Honest Headlines server is busy. Try again in a moment.', 'honest-headlines' ) );
	}

	private static function unreachable( string $detail ): WP_Error {
		return self::error( 'unreachable', __( 'The Honest Headlines server cannot be reached. An administrator can start it, or check its address in Settings > Honest Headlines.', 'honest-headlines' ), $detail );
	}

	private static function timeout(): WP_Error {
		return self::error( 'timeout', __( 'The Honest Headlines server took too long to answer. It may be busy; try again in a moment.', 'honest-headlines' ) );
	}

	private static function bad_token(): WP_Error {
		return self::error( 'bad_token', __( 'The Honest Headlines server refused the token. An administrator can enter the right one in Settings > Honest Headlines.', 'honest-headlines' ) );
	}

	private static function error( string $code, string $message, string $detail = '' ): WP_Error {
		if ( '' !== $detail && Disclosure::is_full() ) {
			$message .= " ($detail)";
		}
		return new WP_Error( "honest_headlines_$code", $message, array( 'status' => self::STATUS_OF_CODE[ $code ] ?? 502 ) );
	}
}
