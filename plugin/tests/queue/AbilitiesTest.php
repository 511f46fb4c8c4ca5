<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use WP_REST_Request;
use WP_REST_Response;

/** Where WordPress has no Abilities API, each test proves that it is one from before 6.9, and that nothing answers. */
final class AbilitiesTest extends Desk_Test_Case {
	private function run_ability( string $name, array $input = array() ): WP_REST_Response {
		$request = new WP_REST_Request( 'POST', "/wp-abilities/v1/abilities/honest-headlines/$name/run" );
		$request->set_header( 'Content-Type', 'application/json' );
		$request->set_body( json_encode( array( 'input' => $input + array( 'post_id' => $this->post ) ) ) );
		return rest_do_request( $request );
	}

	private function has_abilities(): bool {
		$has = version_compare( $GLOBALS['wp_version'], '6.9', '>=' );
		if ( ! $has ) {
			$this->assert_error( 'rest_no_route', 404, $this->run_ability( 'check' ) );
		}
		return $has;
	}

	public function test_they_work_on_the_saved_post_or_on_the_words_given(): void {
		$this->post = $this->story( self::WRONG );
		if ( $this->has_abilities() ) {
			$saved = $this->run_ability( 'check' )->get_data();
			$this->assertSame( array( 'flagged', 'The city will close 14 libraries. It saves 3 million.' ), array( $saved['verdict'], $saved['body'] ) );
			$this->assertSame( 'supported', $this->run_ability( 'check', array( 'body' => 'It will close 41.' ) )->get_data()['verdict'] );
			$this->assertSame( array( self::CHECK ), $this->run_ability( 'suggest', array( 'count' => 1 ) )->get_data()['suggestions'] );
			$this->server->stop();
			$this->assert_error( 'honest_headlines_unreachable', 502, $this->run_ability( 'check' ) );
		}
	}

	public function test_a_site_without_teasers_gives_none_here_either(): void {
		$this->configure( array( 'teasers' => 'off' ) );
		if ( $this->has_abilities() ) {
			$this->assert_error( 'honest_headlines_teasers_off', 403, $this->run_ability( 'suggest', array( 'styles' => array( 'teaser' ) ) ) );
			$this->run_ability( 'suggest' );
			$this->assertSame( array( 'plain', 'number' ), json_decode( $this->server->requests()[0]['body'] )->styles );
		}
	}

	public function test_they_admit_the_same_people_as_the_routes(): void {
		if ( ! $this->has_abilities() ) {
			return;
		}
		$input = array(
			'headline' => self::RIGHT,
			'body'     => 'It is 14.',
		);
		$posts = array( $this->post, $this->draft( array( 'post_type' => 'page' ) ), 999999 );
		foreach ( array( null, 'subscriber', 'contributor', 'author', 'fact-checker', 'editor', 'administrator' ) as $role ) {
			$role ? $this->log_in_as( $role ) : wp_set_current_user( 0 );
			foreach ( array( 'check', 'suggest' ) as $name ) {
				foreach ( $posts as $post_id ) {
					$status = $this->call( 'POST', "/$name", compact( 'post_id' ) + $input )->get_status();
					$this->assertSame( $status, $this->run_ability( $name, compact( 'post_id' ) + $input )->get_status(), "$role, $name, $post_id" );
					$this->assertSame( 200 !== $status, is_wp_error( wp_get_ability( "honest-headlines/$name" )->execute( compact( 'post_id' ) + $input ) ) );
				}
			}
		}
	}
}
