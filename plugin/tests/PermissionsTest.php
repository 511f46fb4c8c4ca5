<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

final class PermissionsTest extends Plugin_Test_Case {
	/** @dataProvider roles */
	public function test_a_role_reaches_its_own_draft_if_it_can_edit_it( string $role, int $own ): void {
		$this->log_in_as( $role );
		$this->assert_every_route_answers( $own, $this->draft() );
	}

	/** @dataProvider roles */
	public function test_only_editors_and_administrators_reach_another_persons_draft( string $role, int $own, int $others ): void {
		$this->log_in_as( $role );
		$this->assert_every_route_answers( $others, $this->draft( array( 'post_author' => 1 ) ) );
	}

	public static function roles(): array {
		return array(
			array( 'administrator', 200, 200 ),
			array( 'editor', 200, 200 ),
			array( 'author', 200, 403 ),
			array( 'contributor', 200, 403 ),
			array( 'subscriber', 403, 403 ),
		);
	}

	public function test_a_visitor_reaches_nothing(): void {
		wp_set_current_user( 0 );
		$this->assert_every_route_answers( 401, $this->post );
	}

	public function test_a_contributor_loses_a_post_once_it_is_published(): void {
		$this->log_in_as( 'contributor' );
		$this->assert_every_route_answers( 403, $this->draft( array( 'post_status' => 'publish' ) ) );
	}

	public function test_a_post_that_does_not_exist_is_refused(): void {
		$this->log_in_as( 'administrator' );
		$this->assert_every_route_answers( 403, 999999 );
		$this->assert_every_route_answers( 400, 0 );
	}

	public function test_a_post_type_is_refused_until_it_is_enabled(): void {
		$this->log_in_as( 'administrator' );
		$page = $this->draft( array( 'post_type' => 'page' ) );
		$this->assert_every_route_answers( 403, $page );
		$this->assert_error( 'honest_headlines_post_type_disabled', 403, $this->call( 'GET', "/posts/$page/dismissals" ) );

		$this->configure( array( 'post_types' => array( 'page' ) ) );
		$this->assert_every_route_answers( 200, $page );
	}

	private function assert_every_route_answers( int $status, int $post ): void {
		$params = array(
			'post_id' => $post,
			'key'     => 'abc',
		);
		$routes = array( 'GET /health', 'POST /check', 'POST /suggest', "GET /posts/$post/dismissals", "POST /posts/$post/dismissals", "DELETE /posts/$post/dismissals/abc" );
		foreach ( $routes as $route ) {
			list( $method, $path ) = explode( ' ', $route );
			$this->assertSame( $status, $this->call( $method, $path, $params )->get_status(), $route );
		}
		$this->assertSame( $status, $this->call( 'POST', '/suggest', $params + array( 'stream' => true ) )->get_status() );
		$this->assertCount( 200 === $status ? 3 : 0, $this->server->requests() );
	}
}
