<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Proxy_Controller;
use HonestHeadlines\Settings_Page;
use HonestHeadlines\Trail\Entries;
use WP_Error;

/** Adds routes under /training, for administrators alone. */
final class Training_Routes {
	/** An id goes into the server's address, so it holds nothing that means something there. */
	public const ID = '[A-Za-z0-9_-]{1,64}';

	public const ID_ARGUMENT = array(
		'type'    => 'string',
		'pattern' => '^' . self::ID . '(?![\s\S])',
	);

	/**
	 * @param string                              $path Such as /models/{model}.
	 * @param array<string, array<string, mixed>> $args
	 */
	public static function add( string $method, string $path, callable $callback, array $args = array() ): void {
		// A query or a body can overrule a part of the path, so the path's pattern is not enough.
		preg_match_all( '/\{(\w+)\}/', $path, $names );
		$route = array(
			'methods'             => $method,
			'callback'            => $callback,
			'permission_callback' => array( self::class, 'permit' ),
			'args'                => array_fill_keys( $names[1], self::ID_ARGUMENT + array( 'required' => true ) ) + $args,
		);
		$path  = preg_replace( '/\{(\w+)\}/', '(?P<$1>' . self::ID . ')', $path );
		add_action( 'rest_api_init', static fn () => register_rest_route( Proxy_Controller::REST_NAMESPACE, "/training$path", $route ) );
	}

	/** @return true|WP_Error */
	public static function permit() {
		return current_user_can( Settings_Page::CAPABILITY )
			?: new WP_Error( 'rest_forbidden', __( 'Sorry, only administrators can manage house models.', 'honest-headlines' ), array( 'status' => rest_authorization_required_code() ) );
	}

	/** @return array{by: string} Who asks, for a model's card. */
	public static function person(): array {
		return array( 'by' => mb_substr( Entries::name_of( get_current_user_id() ), 0, 100 ) );
	}
}
