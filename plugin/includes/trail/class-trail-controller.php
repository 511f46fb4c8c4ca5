<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

use HonestHeadlines\Post_Access;
use HonestHeadlines\Proxy_Controller;
use WP_REST_Request;

/** One post's trail, for anybody who may edit the post. No route writes to it. */
final class Trail_Controller {
	private Trail $trail;
	private Post_Access $access;

	public function __construct( Trail $trail, Post_Access $access ) {
		$this->trail  = $trail;
		$this->access = $access;
	}

	public function register(): void {
		add_action( 'rest_api_init', array( $this, 'add_route' ) );
	}

	public function add_route(): void {
		register_rest_route(
			Proxy_Controller::REST_NAMESPACE,
			'/posts/(?P<id>\d+)/trail',
			array(
				'methods'             => 'GET',
				'callback'            => array( $this, 'entries' ),
				'permission_callback' => fn ( WP_REST_Request $request ) => $this->access->check( (int) $request['id'] ),
				'args'                => array( 'id' => Post_Access::ID_ARGUMENT ),
			)
		);
	}

	/** @return array{entries: array<int, array<string, int|string>>} */
	public function entries( WP_REST_Request $request ): array {
		$entries = iterator_to_array( $this->trail->all( array( 'post_id' => (int) $request['id'] ) ), false );
		return array( 'entries' => array_map( array( Entries::class, 'exported' ), $entries ) );
	}
}
