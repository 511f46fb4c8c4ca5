<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Calls the inference server, at the configured address and nowhere else. */
final class Server_Client {
	/** In seconds. A first check loads a model, and suggestions take minutes on a slow or busy CPU. */
	private const TIMEOUTS = array(
		'health'  => 10,
		'check'   => 90,
		'suggest' => 300,
	);

	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	/** @return array<string, mixed>|WP_Error */
	public function health() {
		$health = $this->ask( 'health', null, array( Answer_Shapes::class, 'is_health' ) );
		return is_wp_error( $health ) ? $health : Disclosure::health( $health );
	}

	/** @return array<string, mixed>|WP_Error */
	public function check( string $json ) {
		$check = $this->ask( 'check', $json, array( Answer_Shapes::class, 'is_check' ) );
		return is_wp_error( $check ) ? $check : Disclosure::check( $check );
	}

	/** @return array<string, mixed>|WP_Error */
	public function suggest( string $json ) {
		$answer = $this->ask( 'suggest', $json, array( Answer_Shapes::class, 'is_suggestions' ) );
		if ( ! is_wp_error( $answer ) ) {
			$answer['suggestions'] = array_map( array( Disclosure::class, 'check' ), $answer['suggestions'] );
		}
		return $answer;
	}

	/**
	 * Any route under /v1/.
	 *
	 * @param array<string, mixed> $input
	 * @return array<string, mixed>|WP_Error
	 */
	public function post( string $route, array $input, ?float $seconds = null ) {
		$has_shape = 'check' === $route ? array( Answer_Shapes::class, 'is_check' ) : 'is_array';
		return $this->ask( $route, (string) json_encode( $input, Transport::JSON_FLAGS ), $has_shape, $seconds );
	}

	/** Hands the relay each piece of the answer as it arrives, and returns the fault that ended it, if any. */
	public function stream_suggestions( string $json, Stream_Relay $relay ): ?WP_Error {
		$tap = new Curl_Tap( $relay );
		$tap->attach();
		$body = $this->send( 'suggest', $json, Stream_Relay::MEDIA_TYPE );
		$tap->detach();
		if ( is_wp_error( $body ) ) {
			return $relay->fault() ?? $body;
		}
		// Without cURL nothing was tapped, and the lines all come now.
		$relay->receive( substr( $body, $tap->bytes() ) . "\n" );
		return $relay->fault();
	}

	/** @return array<string, mixed>|WP_Error */
	private function ask( string $route, ?string $json, callable $has_shape, ?float $seconds = null ) {
		$body = $this->send( $route, $json, 'application/json', $seconds );
		if ( is_wp_error( $body ) ) {
			return $body;
		}
		$data = json_decode( $body, true );
		return $has_shape( $data ) ? $data : Server_Errors::bad_response();
	}

	/** @return string|WP_Error The body of a successful answer. */
	private function send( string $route, ?string $json, string $accept, ?float $seconds = null ) {
		if ( ! $this->settings->is_connected() ) {
			return Server_Errors::not_configured();
		}
		$payload = in_array( $route, array( 'check', 'suggest' ), true ) ? $this->with_settings( $route, $json ) : $json;
		if ( is_wp_error( $payload ) ) {
			return $payload;
		}
		return Transport::send(
			$this->settings->url() . "/v1/$route",
			$this->settings->token(),
			array(
				'method'  => null === $json ? 'GET' : 'POST',
				'body'    => $payload,
				'timeout' => $seconds ?? self::TIMEOUTS[ $route ] ?? self::TIMEOUTS['check'],
				'headers' => array(
					'Accept'       => $accept,
					'Content-Type' => 'application/json',
				),
			)
		);
	}

	/**
	 * The site decides, whatever the caller sent.
	 *
	 * @return string|WP_Error
	 */
	private function with_settings( string $route, string $json ) {
		$input             = (object) json_decode( $json );
		$input->strictness = $this->settings->strictness();
		$input->site       = Site_Id::get();
		$input             = 'suggest' === $route ? House_Style::apply( $input, $this->settings ) : $input;
		return is_wp_error( $input ) ? $input : (string) json_encode( $input, Transport::JSON_FLAGS );
	}
}
