<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Proxy_Controller;

/** Calls every route of the plugin as every role. A route that has no row here fails the first test. */
final class RoutesTest extends House_Test_Case {
	private const WRITERS   = array( 'administrator', 'editor', 'fact-checker', 'author', 'contributor' );
	private const DESK      = array( 'administrator', 'editor', 'fact-checker' );
	private const OVERRIDES = array( 'administrator', 'editor' );
	private const ADMINS    = array( 'administrator' );

	/** Who gets in on a draft of their own, and the status that they get. On another's draft, only the desk's roles do. */
	private const ROUTES = array(
		'GET /health'                              => array( self::WRITERS, 200 ),
		'POST /check'                              => array( self::WRITERS, 200 ),
		'POST /suggest'                            => array( self::WRITERS, 200 ),
		'GET /posts/{id}/dismissals'               => array( self::WRITERS, 200 ),
		'POST /posts/{id}/dismissals'              => array( self::WRITERS, 200 ),
		'DELETE /posts/{id}/dismissals/{key}'      => array( self::WRITERS, 200 ),
		'GET /posts/{id}/gate'                     => array( self::WRITERS, 200 ),
		'POST /posts/{id}/gate'                    => array( self::WRITERS, 200 ),
		'POST /posts/{id}/override'                => array( self::OVERRIDES, 200 ),
		'GET /posts/{id}/trail'                    => array( self::WRITERS, 200 ),
		'POST /posts/{id}/draft-ledger'            => array( self::WRITERS, 200 ),
		'GET /posts/{id}/ledger'                   => array( self::DESK, 200 ),
		'POST /posts/{id}/decisions'               => array( self::DESK, 409 ),
		'POST /posts/{id}/sources'                 => array( self::DESK, 200 ),
		'GET /posts/{id}/sources/{source}'         => array( self::DESK, 404 ),
		'DELETE /posts/{id}/sources/{source}'      => array( self::DESK, 404 ),
		'POST /posts/{id}/feedback'                => array( self::WRITERS, 200 ),
		'GET /training'                            => array( self::ADMINS, 200 ),
		'GET /training/archive'                    => array( self::ADMINS, 200 ),
		'POST /training/uploads'                   => array( self::ADMINS, 200 ),
		'GET /training/uploads/{upload}'           => array( self::ADMINS, 200 ),
		'DELETE /training/uploads/{upload}'        => array( self::ADMINS, 200 ),
		'POST /training/uploads/{upload}/bytes'    => array( self::ADMINS, 200 ),
		'POST /training/uploads/{upload}/posts'    => array( self::ADMINS, 200 ),
		'POST /training/uploads/{upload}/feedback' => array( self::ADMINS, 200 ),
		'POST /training/uploads/{upload}/preview'  => array( self::ADMINS, 200 ),
		'POST /training/jobs'                      => array( self::ADMINS, 200 ),
		'POST /training/jobs/{job}/cancel'         => array( self::ADMINS, 200 ),
		'POST /training/models'                    => array( self::ADMINS, 200 ),
		'DELETE /training/models/{model}'          => array( self::ADMINS, 200 ),
		'POST /training/models/{model}/promote'    => array( self::ADMINS, 200 ),
		'POST /training/rollback'                  => array( self::ADMINS, 200 ),
	);

	/** WordPress validates these before it asks who is calling. */
	private const PARAMS = array(
		'key'      => 'abc',
		'reason'   => 'It is right.',
		'fingerprint' => 'of some other text',
		'decision' => 'wrong',
		'seen'     => 0,
		'text'     => 'The council lists 14 libraries.',
		'headline' => self::RIGHT,
		'body'     => 'The city will close 14 libraries.',
		'name'     => 'posts.csv',
		'offset'   => 0,
		'after'    => 999999,
		'posts'    => 'up',
		'upload'   => 'up',
		'minutes'  => 1,
		'live'     => 'house-1',
	);

	protected function setUp(): void {
		parent::setUp();
		$this->server->answer_json( 'read', array( 'text' => self::PARAMS['text'], 'format' => 'text' ) );
	}

	public function test_every_registered_route_has_a_row(): void {
		$registered = array();
		foreach ( rest_get_server()->get_routes() as $pattern => $handlers ) {
			foreach ( preg_match( '#^/honest-headlines/[^/]+/#', $pattern ) ? $handlers : array() as $handler ) {
				$path = preg_replace( '/\(\?P<(\w+)>[^)]*\)/', '{$1}', str_replace( '/' . Proxy_Controller::REST_NAMESPACE, '', $pattern ) );
				array_push( $registered, ...array_map( fn ( $method ) => "$method $path", array_keys( $handler['methods'] ) ) );
			}
		}
		$this->assertEqualsCanonicalizing( array_keys( self::ROUTES ), $registered );
	}

	/** @dataProvider roles */
	public function test_a_role_reaches_the_routes_meant_for_it( string $role ): void {
		$this->log_in_as( $role );
		$this->assert_answers( $this->story( self::RIGHT ), fn ( $roles ) => in_array( $role, $roles, true ), 403 );
		$this->assert_answers( $this->story( self::RIGHT, array( 'post_author' => 1 ) ), fn ( $roles ) => in_array( $role, array_intersect( $roles, self::DESK ), true ), 403 );
	}

	public static function roles(): array {
		return array_map( fn ( $role ) => array( $role ), array_merge( self::WRITERS, array( 'subscriber' ) ) );
	}

	public function test_a_visitor_reaches_nothing_even_on_a_published_post(): void {
		$post = $this->story( self::RIGHT, array( 'post_status' => 'publish' ) );
		wp_set_current_user( 0 );
		$this->assert_answers( $post, '__return_false', 401 );
	}

	public function test_nobody_reaches_a_missing_post_or_a_type_that_is_off(): void {
		$this->log_in_as( 'administrator' );
		$needs_no_post = fn ( $roles ) => self::ADMINS === $roles;
		$this->assert_answers( 999999, $needs_no_post, 403 );
		$this->assert_answers( $this->story( self::RIGHT, array( 'post_type' => 'page' ) ), $needs_no_post, 403 );
	}

	private function assert_answers( int $post, callable $is_let_in, int $refusal ): void {
		$expected = array();
		$actual   = array();
		foreach ( self::ROUTES as $route => list( $roles, $status ) ) {
			list( $method, $path ) = explode( ' ', str_replace( array( '{id}', '{key}', '{source}', '{upload}', '{job}', '{model}' ), array( $post, 'abc', 999999, 'up', 'job', 'house-1' ), $route ) );
			$expected[ $route ]    = $is_let_in( $roles ) ? $status : $refusal;
			$actual[ $route ]      = $this->call( $method, $path, array( 'post_id' => $post ) + self::PARAMS )->get_status();
		}
		$this->assertSame( $expected, $actual );
	}
}
