<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Settings;
use HonestHeadlines\Settings_Fields;
use HonestHeadlines\Settings_Validator;

/**
 * A constant cannot be undefined, so each test has a process of its own.
 *
 * @runTestsInSeparateProcesses
 * @preserveGlobalState disabled
 */
final class ConstantsTest extends Plugin_Test_Case {
	public function test_constants_win_and_lock_their_fields(): void {
		define( 'HONEST_HEADLINES_URL', "{$this->server->url}/fixed/" );
		define( 'HONEST_HEADLINES_TOKEN', 'fixed-token' );
		$this->call( 'POST', '/check' );
		$this->assertSame( '/fixed/v1/check', $this->server->requests()[0]['path'] );
		$this->assertSame( 'Bearer fixed-token', $this->server->requests()[0]['headers']['authorization'] );

		ob_start();
		( new Settings_Fields( new Settings() ) )->url();
		( new Settings_Fields( new Settings() ) )->token();
		$html = ob_get_clean();
		$this->assertSame( 2, substr_count( $html, ' disabled=' ) );
		$this->assertStringNotContainsString( 'fixed-token', $html );
	}

	public function test_a_fixed_token_cannot_be_sent_elsewhere_from_the_form(): void {
		define( 'HONEST_HEADLINES_TOKEN', 'fixed-token' );
		$this->save( "{$this->server->url}/moved", 'second-token' );
		$this->call( 'POST', '/check' );
		$this->assertSame( '/v1/check', $this->server->requests()[0]['path'] );
	}

	public function test_a_stored_token_goes_to_a_fixed_address_only_once_entered_again(): void {
		define( 'HONEST_HEADLINES_URL', "{$this->server->url}/fixed" );
		$this->save( null, '' );
		$this->assert_error( 'honest_headlines_not_configured', 503, $this->call( 'POST', '/check' ) );

		$this->save( "{$this->server->url}/ignored", 'second-token' );
		$this->call( 'POST', '/check' );
		$this->assertSame( '/fixed/v1/check', $this->server->requests()[0]['path'] );
	}

	public function test_a_constant_from_an_unset_variable_is_not_a_connection(): void {
		define( 'HONEST_HEADLINES_TOKEN', false );
		$this->assert_error( 'honest_headlines_not_configured', 503, $this->call( 'POST', '/check' ) );
	}

	public function test_a_fixed_training_token_is_used_and_fixes_the_address(): void {
		define( 'HONEST_HEADLINES_TRAINING_TOKEN', 'fixed-training' );
		$this->save( "{$this->server->url}/moved", 'second-token' );
		$this->server->answer_json( 'training', array() );
		$this->log_in_as( 'administrator' );
		$this->call( 'GET', '/training' );
		list( $request ) = $this->server->requests();
		$this->assertSame( array( '/v1/training', 'Bearer fixed-training' ), array( strtok( $request['path'], '?' ), $request['headers']['authorization'] ) );
	}

	private function save( ?string $url, string $token ): void {
		$input = compact( 'url', 'token' ) + array( 'post_types' => array( 'post' ) );
		update_option( Settings::OPTION, ( new Settings_Validator( new Settings() ) )->validate( $input ) );
	}
}
