<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Kinds;
use WP_REST_Request;
use WP_REST_Response;

/** Each test starts with sign-off required for every kind of finding. */
abstract class Gate_Test_Case extends Desk_Test_Case {
	protected function setUp(): void {
		parent::setUp();
		$this->require_sign_off();
		// A busy machine must not turn a check into a timeout.
		$this->filter( 'honest_headlines_gate_seconds', fn () => 60 );
	}

	protected function publish( int $post ): string {
		$this->edit( $post, array( 'post_status' => 'publish' ) );
		return get_post_status( $post );
	}

	protected function live( string $title = self::RIGHT, array $fields = array() ): int {
		return $this->story( $title, $fields + array( 'post_status' => 'publish' ) );
	}

	/** A post that got its status before the gate was on. */
	protected function from_before( string $title, array $fields ): int {
		$off  = fn () => array_fill_keys( Kinds::ALL, 'off' );
		add_filter( 'honest_headlines_gate_modes', $off );
		$post = $this->story( $title, $fields );
		remove_filter( 'honest_headlines_gate_modes', $off );
		return $post;
	}

	protected static function tomorrow(): array {
		$date = gmdate( 'Y-m-d H:i:s', time() + DAY_IN_SECONDS );
		return array(
			'post_status'   => 'future',
			'post_date'     => $date,
			'post_date_gmt' => $date,
			'edit_date'     => true,
		);
	}

	protected function make_due( int $post ): void {
		$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, array_fill_keys( array( 'post_date', 'post_date_gmt' ), gmdate( 'Y-m-d H:i:s', time() - 600 ) ), array( 'ID' => $post ) );
		clean_post_cache( $post );
	}

	/** Its time comes, and WP-Cron runs with nobody logged in. */
	protected function go_out( int $post ): string {
		$user = get_current_user_id();
		$this->make_due( $post );
		wp_set_current_user( 0 );
		do_action( 'publish_future_post', $post );
		wp_set_current_user( $user );
		return get_post_status( $post );
	}

	protected function rest_save( ?int $post, array $fields ): WP_REST_Response {
		$request = new WP_REST_Request( 'POST', rtrim( "/wp/v2/posts/$post", '/' ) );
		$request->set_body_params( $fields );
		return rest_do_request( $request );
	}

	protected function override( int $post, string $reason = 'The mayor confirmed it.', array $words = array() ): WP_REST_Response {
		$user = get_current_user_id();
		$this->log_in_as( 'editor' );
		$fingerprint = $this->call( 'POST', "/posts/$post/gate", $words )->get_data()['fingerprint'];
		$response    = $this->call( 'POST', "/posts/$post/override", compact( 'reason', 'fingerprint' ) + $words );
		wp_set_current_user( $user );
		return $response;
	}

	/** Another request changes the post while the server is being asked. */
	protected function change_during_check( int $post, array $columns ): void {
		$this->filter(
			'http_response',
			function ( $response ) use ( $post, $columns ) {
				$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, $columns, array( 'ID' => $post ) );
				return $response;
			}
		);
	}

	protected function assert_post( string $status, string $title, int $post ): void {
		clean_post_cache( $post );
		$this->assertSame( array( $status, $title ), array( get_post_status( $post ), get_post( $post )->post_title ) );
	}

	/** The post is live as it was, and the refused headline is kept and in the queue. */
	protected function assert_edit_held( int $post ): void {
		$this->assert_post( 'publish', self::RIGHT, $post );
		$this->assertSame( self::WRONG, $this->desk->copy_of( $post )->headline );
		$this->assertSame( array( 'number headline 41' ), $this->open_findings( $post ) );
	}
}
