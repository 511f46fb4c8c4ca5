<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use WP_Session_Tokens;

/** Calls the running site over HTTP, logged in as the current user. */
final class Browser {
	public int $status;
	public array $headers;
	private string $cookies;

	public function __construct() {
		$user    = get_current_user_id();
		$expires = time() + HOUR_IN_SECONDS;
		$session = WP_Session_Tokens::get_instance( $user )->create( $expires );

		// Nonces made in this process then belong to the same session.
		$_COOKIE[ LOGGED_IN_COOKIE ] = wp_generate_auth_cookie( $user, $expires, 'logged_in', $session );

		$this->cookies = LOGGED_IN_COOKIE . '=' . $_COOKIE[ LOGGED_IN_COOKIE ] . '; ' . AUTH_COOKIE . '=' . wp_generate_auth_cookie( $user, $expires, 'auth', $session );
	}

	public function get( string $url ): string {
		return stream_get_contents( $this->open( $url, array() ) );
	}

	public function submit( string $url, array $fields ): string {
		return stream_get_contents( $this->post( $url, 'application/x-www-form-urlencoded', http_build_query( $fields ) ) );
	}

	/** Submits the page's form that has this button, with its hidden fields. */
	public function press( string $page, string $button, array $fields = array() ): string {
		$form = current( preg_grep( '/>' . preg_quote( $button, '/' ) . '<\/button>/', explode( '<form', $page ) ) );
		preg_match( '/action="([^"]+)"/', $form, $action );
		preg_match_all( '/type="hidden" name="([^"]+)" value="([^"]*)"/', $form, $hidden );
		preg_match( '/name="(\w+)" value="(\w+)">' . preg_quote( $button, '/' ) . '</', $form, $pressed );
		return $this->submit( html_entity_decode( $action[1] ), $fields + array( $pressed[1] => $pressed[2] ) + array_combine( $hidden[1], $hidden[2] ) );
	}

	/** Returns the answer as a stream, as soon as its headers have come. */
	public function post_json( string $route, array $data ) {
		return $this->post( rest_url( "honest-headlines/v1$route" ), 'application/json', json_encode( $data ) );
	}

	public function post_bytes( string $url, string $bytes ): string {
		return stream_get_contents( $this->post( $url, 'application/octet-stream', $bytes ) );
	}

	private function post( string $url, string $type, string $content ) {
		return $this->open( $url, array( "Content-Type: $type" ), compact( 'content' ) + array( 'method' => 'POST' ) );
	}

	private function open( string $url, array $headers, array $options = array() ) {
		$http   = $options + array(
			'header'        => array_merge( $headers, array( "Cookie: $this->cookies", 'X-WP-Nonce: ' . wp_create_nonce( 'wp_rest' ) ) ),
			'ignore_errors' => true,
			'timeout'       => 60,
		);
		$stream = fopen( $url, 'r', false, stream_context_create( compact( 'http' ) ) );

		// The site has changed what this process has cached.
		wp_cache_flush();
		$this->headers = stream_get_meta_data( $stream )['wrapper_data'];
		$this->status  = (int) explode( ' ', $this->headers[0] )[1];
		return $stream;
	}
}
