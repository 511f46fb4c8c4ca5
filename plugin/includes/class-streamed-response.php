<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_REST_Response;

/** A response that asks the server only when WordPress serves it, the one moment at which it may write. */
final class Streamed_Response extends WP_REST_Response {
	private Server_Client $client;
	private string $json;
	private bool $has_heartbeat;

	public function __construct( Server_Client $client, string $json, bool $has_heartbeat ) {
		parent::__construct();
		$this->client        = $client;
		$this->json          = $json;
		$this->has_heartbeat = $has_heartbeat;
	}

	/** Returns false after a fault before anything was written: this is then an ordinary error, for WordPress to send. */
	public function serve(): bool {
		$relay = new Stream_Relay( $this->has_heartbeat );
		$fault = $this->client->stream_suggestions( $this->json, $relay );
		if ( $fault && ! $relay->has_started() ) {
			$error = rest_convert_error_to_response( $fault );
			$this->set_data( $error->get_data() );
			status_header( $error->get_status() );
			if ( Retry_After::of( $fault ) ) {
				header( 'Retry-After: ' . Retry_After::of( $fault ) );
			}
			return false;
		}
		$relay->finish( $fault );
		return true;
	}
}
