<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Writes the server's suggestions to the browser, a whole line at a time. */
final class Stream_Relay {
	public const MEDIA_TYPE = 'application/x-ndjson';

	private string $pending   = '';
	private ?WP_Error $fault  = null;
	private bool $has_started = false;
	private float $silent_since;
	private bool $has_heartbeat;

	/** @param bool $has_heartbeat Whether to write before the first line too. That gives up the HTTP status of a later fault. */
	public function __construct( bool $has_heartbeat ) {
		$this->has_heartbeat = $has_heartbeat;
		$this->silent_since  = microtime( true );
	}

	public function receive( string $chunk ): void {
		$lines         = explode( "\n", $this->pending . $chunk );
		$this->pending = array_pop( $lines );
		foreach ( $lines as $line ) {
			if ( $this->fault || '' === trim( $line ) ) {
				continue;
			}
			$data = json_decode( $line, true );
			if ( Answer_Shapes::is_check( $data ) ) {
				$this->send( wp_json_encode( Disclosure::check( $data ) ) . "\n" );
			} elseif ( is_array( $data['summary'] ?? null ) ) {
				$this->send( "$line\n" );
			} else {
				$this->fault = Server_Errors::from_failure( $data ) ?? Server_Errors::bad_response();
			}
		}
	}

	/** PHP learns that the browser has left only by writing to it. JSON allows spaces before the next line's value. */
	public function wants_more(): bool {
		if ( ( $this->has_started || $this->has_heartbeat ) && microtime( true ) - $this->silent_since >= 0.9 ) {
			$this->send( ' ' );
		}
		return ! $this->fault && ! connection_aborted();
	}

	public function fault(): ?WP_Error {
		return $this->fault;
	}

	public function has_started(): bool {
		return $this->has_started;
	}

	public function finish( ?WP_Error $fault ): void {
		if ( $fault ) {
			$error = array(
				'code'    => $fault->get_error_code(),
				'message' => $fault->get_error_message(),
				'data'    => $fault->get_error_data(),
			);
			$this->send( wp_json_encode( compact( 'error' ) ) . "\n" );
		} elseif ( ! $this->has_started ) {
			$this->send( '' );
		}
	}

	private function send( string $text ): void {
		if ( ! $this->has_started ) {
			$this->start();
		}
		echo $text;
		flush();
		$this->silent_since = microtime( true );
	}

	private function start(): void {
		$this->has_started = true;
		// Otherwise a failed write ends PHP in the middle of a cURL callback.
		ignore_user_abort( true );
		ini_set( 'zlib.output_compression', '0' );
		header( 'Content-Type: ' . self::MEDIA_TYPE . '; charset=UTF-8' );
		header( 'Cache-Control: no-store, no-transform' );
		header( 'X-Accel-Buffering: no' );
		wp_ob_end_flush_all();
	}
}
