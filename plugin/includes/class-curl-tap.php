<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Lets a relay read an answer while WordPress's HTTP API is still receiving it, and hang up early. */
final class Curl_Tap {
	private Stream_Relay $relay;
	private int $bytes = 0;

	/** @var \CurlHandle|resource|null */
	private $handle;

	public function __construct( Stream_Relay $relay ) {
		$this->relay = $relay;
	}

	public function attach(): void {
		add_action( 'http_api_curl', array( $this, 'watch' ) );
		add_action( 'requests-request.progress', array( $this, 'pass_on' ) );
	}

	public function detach(): void {
		remove_action( 'http_api_curl', array( $this, 'watch' ) );
		remove_action( 'requests-request.progress', array( $this, 'pass_on' ) );
	}

	/** How much of the body the relay has had. */
	public function bytes(): int {
		return $this->bytes;
	}

	/**
	 * cURL calls the progress function about once a second even when nothing arrives, and hangs up if it returns 1.
	 *
	 * @param \CurlHandle|resource $handle
	 */
	public function watch( $handle ): void {
		$this->handle = $handle;
		curl_setopt( $handle, CURLOPT_NOPROGRESS, false );
		curl_setopt( $handle, CURLOPT_PROGRESSFUNCTION, fn (): int => $this->relay->wants_more() ? 0 : 1 );
	}

	public function pass_on( string $chunk ): void {
		if ( $this->handle && 200 === curl_getinfo( $this->handle, CURLINFO_RESPONSE_CODE ) ) {
			$this->bytes += strlen( $chunk );
			$this->relay->receive( $chunk );
		}
	}
}
