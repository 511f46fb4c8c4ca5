<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Every request to the server goes through here, so that none follows a redirect or takes an outbound proxy. */
final class Transport {
	public const JSON_FLAGS = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE;

	/**
	 * @param array{method: string, timeout: float|int, headers: array<string, string>, body?: string|null, stream?: bool, filename?: string} $arguments
	 * @param (callable(int, string): WP_Error)|null $explain Turns a refusal's status and body into an error.
	 * @return string|WP_Error The body of a successful answer.
	 */
	public static function send( string $url, string $token, array $arguments, ?callable $explain = null ) {
		self::allow_time( (int) ceil( $arguments['timeout'] ) );
		$arguments['headers']['Authorization'] = "Bearer $token";

		// An outbound proxy, set for WordPress or in the environment, would see the token and unpublished articles.
		$no_wordpress_proxy = static fn (): bool => false;
		$no_curl_proxy      = static fn ( $handle ): bool => curl_setopt( $handle, CURLOPT_PROXY, '' );
		add_filter( 'pre_http_send_through_proxy', $no_wordpress_proxy );
		add_action( 'http_api_curl', $no_curl_proxy );
		$response = wp_remote_request(
			$url,
			array(
				'redirection'        => 0,
				'reject_unsafe_urls' => false,
			) + $arguments
		);
		remove_filter( 'pre_http_send_through_proxy', $no_wordpress_proxy );
		remove_action( 'http_api_curl', $no_curl_proxy );

		if ( is_wp_error( $response ) ) {
			return Server_Errors::from_transport( $response );
		}
		$status = (int) wp_remote_retrieve_response_code( $response );
		if ( $status >= 200 && $status < 300 ) {
			return wp_remote_retrieve_body( $response );
		}
		$body = isset( $arguments['filename'] ) ? (string) file_get_contents( $arguments['filename'], false, null, 0, 64 * KB_IN_BYTES ) : wp_remote_retrieve_body( $response );

		$explain ??= array( Server_Errors::class, 'from_response' );
		return Retry_After::attach( $explain( $status, $body ), wp_remote_retrieve_header( $response, 'retry-after' ) );
	}

	/** On Windows and macOS, time spent waiting counts against PHP's limit. */
	private static function allow_time( int $seconds ): void {
		$limit = (int) ini_get( 'max_execution_time' );
		if ( $limit > 0 && function_exists( 'set_time_limit' ) ) {
			set_time_limit( $limit + $seconds );
		}
	}
}
