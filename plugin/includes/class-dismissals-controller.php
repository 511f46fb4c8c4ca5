<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;
use WP_REST_Request;

/** The routes that list, add and remove a post's dismissals. Each answers with the whole list. */
final class Dismissals_Controller {
	private const ROUTE = '/posts/(?P<id>\d+)/dismissals';

	private const KEY_ARGUMENT = array(
		'type'     => 'string',
		'required' => true,
		// Unlike "$", the look-ahead refuses a final line break, in PHP and JavaScript alike.
		'pattern'  => '^[a-z0-9]{1,64}(?![\s\S])',
	);

	private Post_Access $access;

	public function __construct( Post_Access $access ) {
		$this->access = $access;
	}

	public function register(): void {
		add_action( 'rest_api_init', array( $this, 'add_routes' ) );
	}

	public function add_routes(): void {
		$key = array( 'key' => self::KEY_ARGUMENT );
		$this->add_route( 'GET', self::ROUTE, array(), static fn (): bool => true );
		$this->add_route( 'POST', self::ROUTE, $key, static fn ( Dismissals $dismissals, string $key ): bool => $dismissals->add( $key ) );
		$this->add_route( 'DELETE', self::ROUTE . '/(?P<key>[^/]+)', $key, static fn ( Dismissals $dismissals, string $key ): bool => $dismissals->remove( $key ) );
	}

	/** @param array<string, array<string, mixed>> $args */
	private function add_route( string $method, string $route, array $args, callable $change ): void {
		register_rest_route(
			Proxy_Controller::REST_NAMESPACE,
			$route,
			array(
				'methods'             => $method,
				'callback'            => fn ( WP_REST_Request $request ) => $this->answer( $request, $change ),
				'permission_callback' => fn ( WP_REST_Request $request ) => $this->access->check( (int) $request['id'] ),
				'args'                => array( 'id' => Post_Access::ID_ARGUMENT ) + $args,
			)
		);
	}

	/** @return array{keys: string[]}|WP_Error */
	private function answer( WP_REST_Request $request, callable $change ) {
		$dismissals = new Dismissals( (int) $request['id'] );
		if ( ! $change( $dismissals, $request['key'] ) ) {
			return new WP_Error( 'honest_headlines_not_saved', __( 'The database did not take the change. Try again.', 'honest-headlines' ), array( 'status' => 500 ) );
		}
		return array( 'keys' => $dismissals->keys() );
	}
}
