<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Post_Access;
use HonestHeadlines\Proxy_Controller;
use RuntimeException;
use WP_Error;
use WP_REST_Request;

/** Adds routes under /posts/{id}. Each callback gets the post's ID, then the request. */
final class Post_Routes {
	private Post_Access $access;

	public function __construct( Post_Access $access ) {
		$this->access = $access;
	}

	/** @param array<string, array<string, mixed>> $args */
	public function for_writers( string $method, string $path, callable $callback, array $args ): void {
		$this->add( $method, $path, $callback, $args, array( $this->access, 'check' ) );
	}

	/** @param array<string, array<string, mixed>> $args */
	public function for_the_desk( string $method, string $path, callable $callback, array $args = array() ): void {
		$this->add(
			$method,
			$path,
			$callback,
			$args,
			fn ( int $post_id ) => Sign_Off::is_allowed( $post_id )
				? $this->access->check( $post_id )
				: new WP_Error( 'rest_forbidden', __( 'Sorry, only the fact-check desk can do that.', 'honest-headlines' ), array( 'status' => rest_authorization_required_code() ) )
		);
	}

	/** @param array<string, array<string, mixed>> $args */
	private function add( string $method, string $path, callable $callback, array $args, callable $permits ): void {
		$route = array(
			'methods'             => $method,
			'callback'            => static fn ( WP_REST_Request $request ) => self::answer( $callback, $request ),
			'permission_callback' => static fn ( WP_REST_Request $request ) => $permits( (int) $request['id'] ),
			'args'                => array( 'id' => Post_Access::ID_ARGUMENT ) + $args,
		);
		add_action( 'rest_api_init', static fn () => register_rest_route( Proxy_Controller::REST_NAMESPACE, '/posts/(?P<id>\d+)' . $path, $route ) );
	}

	/** @return array<string, mixed>|WP_Error */
	private static function answer( callable $callback, WP_REST_Request $request ) {
		try {
			return $callback( (int) $request['id'], $request );
		} catch ( RuntimeException $refusal ) {
			return new WP_Error( 'honest_headlines_not_saved', __( 'The database did not take the change. Try again.', 'honest-headlines' ), array( 'status' => 500 ) );
		}
	}
}
