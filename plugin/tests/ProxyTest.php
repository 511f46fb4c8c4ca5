<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Site_Id;
use WP_REST_Request;

final class ProxyTest extends Plugin_Test_Case {
	public function test_text_reaches_the_server_unchanged_and_without_the_fields_meant_for_wordpress(): void {
		$fields = array(
			'headline' => "  3 < 5 &amp; <b>50%25</b> \\n \"q\" 😀\u{a0}",
			'body'     => "澜溪市\r\n\n\t12亿元\u{2028} ",
			'asides'   => array(),
			'count'    => 3,
		);
		$answer = ( new Browser() )->post_json( '/check', $fields + array( 'post_id' => $this->post ) );

		$this->assertSame( self::CHECK, json_decode( stream_get_contents( $answer ), true ) );
		list( $request ) = $this->server->requests();
		$this->assertSame( $fields + array( 'strictness' => 'standard' ) + array( 'site' => Site_Id::get() ), json_decode( $request['body'], true ) );
		$this->assertSame( '/v1/check', $request['path'] );
		$this->assertSame( 'Bearer ' . self::TOKEN, $request['headers']['authorization'] );
		$this->assertArrayNotHasKey( 'cookie', $request['headers'] );
	}

	public function test_suggestions_come_as_one_object_unless_a_stream_is_asked_for(): void {
		$this->assertSame( array( 'suggestions' => array( self::CHECK ) ), $this->call( 'POST', '/suggest' )->get_data() );
		$this->assertSame( 'application/json', $this->server->requests()[0]['headers']['accept'] );
	}

	public function test_the_site_chooses_the_strictness_and_its_name_and_the_browser_cannot(): void {
		$this->configure( array( 'strictness' => 'strict' ) );
		$lenient = array(
			'strictness' => 'lenient',
			'site'       => 'a-neighbour',
		);
		$this->call( 'POST', '/check', $lenient );
		$this->call( 'POST', '/suggest', $lenient );
		$stream = array(
			'post_id' => $this->post,
			'stream'  => true,
		);
		stream_get_contents( ( new Browser() )->post_json( '/suggest', $stream + $lenient ) );
		$sent = array_map( 'json_decode', array_column( $this->server->requests(), 'body' ) );
		$this->assertSame( array_fill( 0, 3, 'strict' ), array_column( $sent, 'strictness' ) );
		$this->assertSame( array_fill( 0, 3, Site_Id::get() ), array_column( $sent, 'site' ) );
	}

	public function test_an_address_may_have_a_path(): void {
		$this->configure( array( 'url' => $this->server->url . '/headlines/' ) );
		$this->call( 'GET', '/health' );
		$this->assertSame( '/headlines/v1/health', $this->server->requests()[0]['path'] );
	}

	public function test_a_form_is_not_json(): void {
		$request = new WP_REST_Request( 'POST', '/honest-headlines/v1/check' );
		$request->set_body_params( array( 'post_id' => $this->post ) );
		$this->assert_error( 'honest_headlines_invalid_json', 400, rest_do_request( $request ) );
	}

	public function test_nothing_is_sent_without_a_token(): void {
		$this->configure( array( 'token' => '' ) );
		$this->assert_error( 'honest_headlines_not_configured', 503, $this->call( 'POST', '/check' ) );
		$this->assertSame( array(), $this->server->requests() );
	}

	public function test_a_stopped_server_is_unreachable_and_only_administrators_learn_its_address(): void {
		$this->server->stop();
		$response = $this->call( 'POST', '/check' );
		$this->assert_error( 'honest_headlines_unreachable', 502, $response );
		$this->assertStringNotContainsString( '127.0.0.1', $response->get_data()['message'] );

		$this->log_in_as( 'administrator' );
		$this->assertStringContainsString( '127.0.0.1', $this->call( 'POST', '/check' )->get_data()['message'] );
	}

	public function test_a_silent_server_times_out(): void {
		$this->server->answer( 'check', array( Stand_In::PAUSE ) );
		$this->filter( 'http_request_args', fn ( $args ) => array( 'timeout' => 1 ) + $args );
		$this->assert_error( 'honest_headlines_timeout', 504, $this->call( 'POST', '/check' ) );
	}

	/**
	 * @testWith [301]
	 *           [302]
	 *           [307]
	 */
	public function test_a_redirect_is_never_followed( int $status ): void {
		$this->server->answer( 'check', array(), $status, array( "Location: {$this->server->url}/elsewhere/health" ) );
		$this->assert_error( 'honest_headlines_bad_response', 502, $this->call( 'POST', '/check' ) );
		$this->assertCount( 1, $this->server->requests() );
	}

	public function test_an_outbound_proxy_is_not_used(): void {
		$proxy  = new Stand_In();
		$before = array( getenv( 'http_proxy' ), getenv( 'no_proxy' ) );
		putenv( "http_proxy=$proxy->url" );
		putenv( 'no_proxy=none.invalid' );
		$this->call( 'POST', '/check' );
		putenv( "http_proxy=$before[0]" );
		putenv( "no_proxy=$before[1]" );
		$proxy->stop();
		$this->assertSame( '/v1/check', $this->server->requests()[0]['path'] );
	}

	/**
	 * @testWith [""]
	 *           ["<html>Welcome</html>"]
	 *           ["{\"verdict\":"]
	 *           ["\"ok\""]
	 *           ["{\"status\":\"ok\",\"suggestions\":[1]}"]
	 */
	public function test_another_services_answer_is_a_bad_response( string $body ): void {
		foreach ( array( 'health', 'check', 'suggest' ) as $route ) {
			$this->server->answer( $route, array( $body ) );
			$this->assert_error( 'honest_headlines_bad_response', 502, $this->call( 'health' === $route ? 'GET' : 'POST', "/$route" ) );
		}
	}

	/**
	 * @testWith ["invalid_input", 400, "invalid_input", 400]
	 *           ["too_large", 413, "too_large", 413]
	 *           ["unsupported_language", 422, "unsupported_language", 422]
	 *           ["models_not_ready", 503, "models_not_ready", 503]
	 *           ["model_failed", 500, "model_failed", 500]
	 *           ["forbidden_origin", 403, "forbidden_origin", 502]
	 *           ["forbidden", 403, "forbidden", 502]
	 *           ["busy", 429, "busy", 429]
	 *           ["shutting_down", 503, "shutting_down", 503]
	 *           ["unauthorized", 401, "bad_token", 502]
	 *           ["not_found", 404, "bad_response", 502]
	 */
	public function test_the_servers_codes_are_prefixed( string $sent, int $sent_status, string $code, int $status ): void {
		$this->server->answer_json( 'check', self::failure( $sent ), $sent_status );
		$this->assert_error( "honest_headlines_$code", $status, $this->call( 'POST', '/check' ) );
	}

	/**
	 * @testWith [401, "bad_token", 502]
	 *           [404, "bad_response", 502]
	 *           [413, "too_large", 413]
	 *           [429, "busy", 429]
	 *           [502, "unreachable", 502]
	 *           [504, "timeout", 504]
	 */
	public function test_a_reverse_proxys_error_page_is_understood( int $sent_status, string $code, int $status ): void {
		$this->server->answer( 'check', array( '<h1>Error</h1>' ), $sent_status );
		$this->assert_error( "honest_headlines_$code", $status, $this->call( 'POST', '/check' ) );
	}

	public function test_a_fault_in_the_input_is_explained_to_everyone(): void {
		$this->server->answer_json( 'check', self::failure( 'invalid_input', 'headline must not be empty' ), 400 );
		$this->assertSame( 'headline must not be empty', $this->call( 'POST', '/check' )->get_data()['message'] );
	}

	/**
	 * @testWith ["editor", 0]
	 *           ["administrator", 4]
	 */
	public function test_only_administrators_see_the_servers_paths( string $role, int $paths ): void {
		$health                       = self::HEALTH;
		$health['models'][0]['error'] = 'Cannot read /opt/models';
		$this->server->answer_json( 'health', $health );
		$this->server->answer_json( 'suggest', self::failure( 'model_failed', 'Cannot read /opt/models' ), 500 );
		$this->server->answer_json(
			'check',
			self::CHECK + array(
				'reasonCode' => 'model_failed',
				'reason'     => 'Cannot read /opt/models',
			)
		);

		$this->log_in_as( $role );
		$answers = array( $this->call( 'GET', '/health' ), $this->call( 'POST', '/suggest' ), $this->call( 'POST', '/check' ) );
		$this->assertSame( $paths, substr_count( json_encode( array_column( $answers, 'data' ) ), '/opt' ) );
	}
}
