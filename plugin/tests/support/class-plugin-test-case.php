<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Backlog;
use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Settings;
use PHPUnit\Framework\TestCase;
use WP_REST_Request;
use WP_REST_Response;

/** Each test starts as an author, with a draft of their own and a working connection to a stand-in. */
abstract class Plugin_Test_Case extends TestCase {
	protected const TOKEN  = 'token-5f0c1e77d2';
	protected const CHECK  = array(
		'headline' => 'Ferry fares rise',
		'verdict'  => 'supported',
		'numbers'  => array(),
	);
	protected const HEALTH = array(
		'status'  => 'ok',
		'version' => '1.2.3',
		'device'  => array(
			'provider' => 'cpu',
			'reason'   => 'No /opt/cuda here.',
		),
		'models'  => array(
			array(
				'name'  => 'faithfulness',
				'state' => 'loaded',
			),
		),
	);

	protected Stand_In $server;
	protected Desk $desk;
	protected int $post;
	/** The arguments of each wp_mail() in this process. */
	protected array $mail  = array();
	private array $filters = array();

	protected function setUp(): void {
		wp_cache_flush();
		file_put_contents( WP_DEBUG_LOG, '' );
		$this->desk = $GLOBALS['desk_under_test'];
		$this->filter( 'wp_mail', fn ( $mail ) => $this->mail[] = $mail );
		$this->server = new Stand_In();
		$this->server->answer_json( 'health', self::HEALTH );
		$this->server->answer_json( 'check', self::CHECK );
		$this->server->answer_json( 'suggest', array( 'suggestions' => array( self::CHECK ) ) );
		$this->configure( array() );
		// The posts of earlier tests would be checked too.
		$this->desk->backlog->table->write( 'DELETE FROM %i' );
		$this->log_in_as( 'author' );
		$this->post = $this->draft();
	}

	protected function assertPostConditions(): void {
		$this->assertSame( '', file_get_contents( WP_DEBUG_LOG ), 'PHP logged a warning.' );
	}

	protected function tearDown(): void {
		foreach ( $this->filters as $filter ) {
			remove_filter( ...$filter );
		}
		$this->server->stop();
	}

	protected function configure( array $settings ): void {
		$working = array(
			'version'    => 1,
			'url'        => $this->server->url,
			'token'      => self::TOKEN,
			'post_types' => array( 'post' ),
		);
		update_option( Settings::OPTION, $settings + $working );
	}

	protected function filter( string $hook, callable $callback ): void {
		add_filter( $hook, $callback, 10, 9 );
		$this->filters[] = array( $hook, $callback );
	}

	protected function log_in_as( string $role ): int {
		$id = username_exists( $role ) ?: wp_insert_user(
			array(
				'user_login' => $role,
				'user_pass'  => wp_generate_password(),
				'user_email' => "$role@example.com",
				'role'       => 'fact-checker' === $role ? Capabilities::ROLE : $role,
			)
		);
		return wp_set_current_user( $id )->ID;
	}

	/** As WP-Cron does it, with nobody logged in. */
	protected function run_background_checks(): void {
		$user = get_current_user_id();
		wp_set_current_user( 0 );
		do_action( Backlog::EVENT );
		wp_set_current_user( $user );
	}

	protected function draft( array $fields = array() ): int {
		return wp_insert_post( $fields + array( 'post_title' => 'A draft' ) );
	}

	protected function call( string $method, string $route, array $params = array() ): WP_REST_Response {
		$request = new WP_REST_Request( $method, "/honest-headlines/v1$route" );
		$params += array( 'post_id' => $this->post );
		if ( in_array( $method, array( 'POST', 'PUT', 'PATCH' ), true ) ) {
			$request->set_header( 'Content-Type', 'application/json' );
			$request->set_body( json_encode( $params ) );
		} else {
			$request->set_query_params( $params );
		}
		return rest_do_request( $request );
	}

	protected function assert_error( string $code, int $status, WP_REST_Response $response ): void {
		$this->assertSame( array( $code, $status ), array( $response->get_data()['code'] ?? null, $response->get_status() ) );
		$this->assertStringNotContainsString( self::TOKEN, json_encode( $response->get_data() ) );
	}

	protected static function failure( string $code, string $message = 'It failed.' ): array {
		return array( 'error' => compact( 'code', 'message' ) );
	}
}
