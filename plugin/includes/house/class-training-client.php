<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Server_Errors;
use HonestHeadlines\Settings;
use HonestHeadlines\Site_Id;
use HonestHeadlines\Transport;
use WP_Error;

/** Calls the routes under /v1/training, with the training token and always as this site. */
final class Training_Client {
	/** For a call that loads or packs a model. */
	public const PATIENT_SECONDS = 300;

	/** Under 1 MB, which is all that nginx takes unless it is told otherwise. */
	public const PIECE_BYTES = 900000;

	private const SECONDS = 60;

	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	/**
	 * @param array<string, mixed>|null $input
	 * @return array<string, mixed>|WP_Error
	 */
	public function call( string $method, string $path, ?array $input = null, int $timeout = self::SECONDS ) {
		$body    = null === $input ? null : (string) json_encode( (object) $input, Transport::JSON_FLAGS );
		$headers = array( 'Content-Type' => 'application/json' );
		return self::decode( $this->send( $path, array(), compact( 'method', 'body', 'timeout', 'headers' ) ) );
	}

	/** @return int|WP_Error The offset of the next piece. */
	public function append( string $upload, int $offset, string $bytes ) {
		foreach ( '' === $bytes ? array() : str_split( $bytes, self::PIECE_BYTES ) as $body ) {
			$arguments = compact( 'body' ) + array(
				'method'  => 'PUT',
				'timeout' => self::SECONDS,
				// Without the empty header, cURL waits for leave to send a large body.
				'headers' => array(
					'Content-Type' => 'application/octet-stream',
					'Expect'       => '',
				),
			);
			$answer    = self::decode( $this->send( "/uploads/$upload", compact( 'offset' ), $arguments ) );
			if ( is_wp_error( $answer ) || ! is_int( $answer['bytes'] ?? null ) ) {
				return is_wp_error( $answer ) ? $answer : Server_Errors::bad_response();
			}
			$offset += strlen( $body );
		}
		return $offset;
	}

	/** Writes the answer to a file, so that its size does not count against PHP's memory. */
	public function download( string $path, string $filename ): ?WP_Error {
		$arguments = compact( 'filename' ) + array(
			'method'     => 'GET',
			'timeout'    => self::PATIENT_SECONDS,
			'headers'    => array(),
			'stream'     => true,
			'decompress' => false,
		);
		$answer    = $this->send( $path, array(), $arguments );
		return is_wp_error( $answer ) ? $answer : null;
	}

	/**
	 * @param array<string, int>   $query
	 * @param array<string, mixed> $arguments
	 * @return string|WP_Error
	 */
	private function send( string $path, array $query, array $arguments ) {
		if ( ! $this->settings->can_train() ) {
			return Training_Errors::not_configured();
		}
		$url = $this->settings->url() . "/v1/training$path?" . http_build_query( array( 'site' => Site_Id::get() ) + $query, '', '&' );
		return Transport::send( $url, $this->settings->training_token(), $arguments, array( Training_Errors::class, 'from_response' ) );
	}

	/**
	 * @param string|WP_Error $body
	 * @return array<string, mixed>|WP_Error
	 */
	private static function decode( $body ) {
		if ( is_wp_error( $body ) ) {
			return $body;
		}
		$data = json_decode( $body, true );
		return is_array( $data ) ? $data : Server_Errors::bad_response();
	}
}
