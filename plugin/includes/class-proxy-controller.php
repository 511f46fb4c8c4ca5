<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;
use WP_REST_Request;

/** The routes that pass a request on to the inference server. */
final class Proxy_Controller {
	public const REST_NAMESPACE = 'honest-headlines/v1';

	private Server_Client $client;
	private Post_Access $access;

	public function __construct( Server_Client $client, Post_Access $access ) {
		$this->client = $client;
		$this->access = $access;
	}

	public function register(): void {
		add_action( 'rest_api_init', array( $this, 'add_routes' ) );
		add_filter( 'rest_post_dispatch', array( Retry_After::class, 'add_header' ) );
		// Last, because other filters on this hook send headers.
		add_filter(
			'rest_pre_serve_request',
			static fn ( $served, $response ) => ! $served && $response instanceof Streamed_Response ? $response->serve() : $served,
			PHP_INT_MAX,
			2
		);
	}

	public function add_routes(): void {
		$this->add_route( 'GET', '/health', fn () => $this->client->health() );
		$this->add_route( 'POST', '/check', array( $this, 'check' ) );
		$this->add_route( 'POST', '/suggest', array( $this, 'suggest' ), array_fill_keys( array( 'stream', 'heartbeat' ), array( 'type' => 'boolean' ) ) );
	}

	/** @return array<string, mixed>|WP_Error */
	public function check( WP_REST_Request $request ) {
		$json = $this->payload_of( $request );
		return $json ? $this->client->check( $json ) : Server_Errors::not_json();
	}

	/** @return array<string, mixed>|Streamed_Response|WP_Error */
	public function suggest( WP_REST_Request $request ) {
		$json = $this->payload_of( $request );
		if ( ! $json ) {
			return Server_Errors::not_json();
		}
		return $request['stream'] ? new Streamed_Response( $this->client, $json, (bool) $request['heartbeat'] ) : $this->client->suggest( $json );
	}

	/** @param array<string, array<string, mixed>> $args */
	private function add_route( string $method, string $route, callable $callback, array $args = array() ): void {
		register_rest_route(
			self::REST_NAMESPACE,
			$route,
			array(
				'methods'             => $method,
				'callback'            => $callback,
				'permission_callback' => fn ( WP_REST_Request $request ) => $this->access->check( (int) $request['post_id'] ),
				'args'                => array( 'post_id' => Post_Access::ID_ARGUMENT ) + $args,
			)
		);
	}

	/** The server validates the fields. Sanitising or trimming them here would shift the offsets in its answer. */
	private function payload_of( WP_REST_Request $request ): ?string {
		$payload = $request->is_json_content_type() ? json_decode( (string) $request->get_body() ) : null;
		if ( ! is_object( $payload ) ) {
			return null;
		}
		unset( $payload->post_id, $payload->stream, $payload->heartbeat );
		$json = json_encode( $payload, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES );
		return false === $json ? null : $json;
	}
}
