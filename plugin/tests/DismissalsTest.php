<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Dismissals;
use WP_REST_Request;

final class DismissalsTest extends Plugin_Test_Case {
	public function test_a_dismissal_is_added_once_and_can_be_taken_back(): void {
		$this->assertSame( array(), $this->keys() );
		$this->dismiss( 'abc' );
		$this->dismiss( '123' );
		$this->assertSame( array( 'keys' => array( 'abc', '123' ) ), $this->dismiss( 'abc' )->get_data() );
		$this->assertCount( 2, get_post_meta( $this->post, Dismissals::META_KEY ) );

		$this->assertSame( array( 'keys' => array( '123' ) ), $this->restore( 'abc' )->get_data() );
		$this->assertSame( array( 'keys' => array( '123' ) ), $this->restore( 'abc' )->get_data() );
	}

	public function test_a_dismissal_belongs_to_one_post(): void {
		$this->dismiss( 'abc' );
		$this->post = $this->draft();
		$this->assertSame( array(), $this->keys() );
	}

	public function test_a_dismissal_records_its_format_and_who_made_it_when(): void {
		$this->dismiss( 'abc' );
		$row = get_post_meta( $this->post, Dismissals::META_KEY, true );
		$this->assertSame( array( 1, 'abc', get_current_user_id() ), array( $row['version'], $row['key'], $row['user'] ) );
		$this->assertMatchesRegularExpression( '/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/', $row['time'] );
	}

	public function test_a_key_is_up_to_64_small_letters_and_digits(): void {
		foreach ( array( '', 'ABC', 'a b', "abc\n", '<b>', '十四', str_repeat( 'a', 65 ), 7, array( 'a' ), null ) as $key ) {
			$this->assertSame( 400, $this->dismiss( $key )->get_status(), json_encode( $key ) );
		}
		$this->assertSame( 400, $this->restore( 'ABC' )->get_status() );
		$this->assertSame( 200, $this->dismiss( str_repeat( 'a', 64 ) )->get_status() );
	}

	public function test_two_people_at_once_lose_nothing(): void {
		// This process now holds a stale list, while the other person's requests are served by another.
		$this->keys();
		$author = get_current_user_id();
		$this->log_in_as( 'editor' );
		foreach ( array( 'theirs', 'both' ) as $key ) {
			stream_get_contents( ( new Browser() )->post_json( "/posts/$this->post/dismissals", compact( 'key' ) ) );
		}
		wp_set_current_user( $author );

		$this->dismiss( 'both' );
		$this->assertSame( array( 'theirs', 'both', 'mine' ), $this->dismiss( 'mine' )->get_data()['keys'] );
		$this->assertSame( array( 'theirs', 'mine' ), $this->restore( 'both' )->get_data()['keys'] );
	}

	public function test_past_the_limit_the_oldest_goes(): void {
		$this->dismiss( 'oldest' );
		$row = get_post_meta( $this->post, Dismissals::META_KEY, true );
		for ( $count = 1; $count < Dismissals::LIMIT; $count++ ) {
			add_post_meta( $this->post, Dismissals::META_KEY, array( 'key' => "k$count" ) + $row );
		}
		$keys = $this->dismiss( 'newest' )->get_data()['keys'];
		$this->assertSame( array( Dismissals::LIMIT, 'k1', 'newest' ), array( count( $keys ), $keys[0], end( $keys ) ) );
	}

	public function test_rows_in_an_unknown_format_are_left_alone(): void {
		add_post_meta( $this->post, Dismissals::META_KEY, 'abc' );
		add_post_meta( $this->post, Dismissals::META_KEY, json_decode( '{"version":2,"key":"abc"}', true ) );
		$this->assertSame( array(), $this->restore( 'abc' )->get_data()['keys'] );
		$this->assertCount( 2, get_post_meta( $this->post, Dismissals::META_KEY ) );
	}

	public function test_a_failed_write_is_reported(): void {
		$this->dismiss( 'abc' );
		$this->filter( 'add_post_metadata', '__return_false' );
		$this->filter( 'delete_post_metadata', '__return_false' );
		$this->assert_error( 'honest_headlines_not_saved', 500, $this->dismiss( 'def' ) );
		$this->assert_error( 'honest_headlines_not_saved', 500, $this->restore( 'abc' ) );
	}

	public function test_the_posts_route_never_shows_a_dismissal(): void {
		$this->dismiss( 'privatekey' );
		$request            = new WP_REST_Request( 'GET', "/wp/v2/posts/$this->post" );
		$request['context'] = 'edit';
		$post               = json_encode( rest_do_request( $request )->get_data() );
		$this->assertStringContainsString( 'A draft', $post );
		$this->assertStringNotContainsString( 'privatekey', $post );
		$this->assertTrue( is_protected_meta( Dismissals::META_KEY, 'post' ) );
	}

	private function keys(): array {
		return $this->call( 'GET', "/posts/$this->post/dismissals" )->get_data()['keys'];
	}

	private function dismiss( $key ) {
		return $this->call( 'POST', "/posts/$this->post/dismissals", compact( 'key' ) );
	}

	private function restore( string $key ) {
		return $this->call( 'DELETE', "/posts/$this->post/dismissals/$key" );
	}
}
