<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Settings;
use HonestHeadlines\Settings_Page;

/** Saving runs the connection test, so every address saved here is the stand-in's. */
final class SettingsPageTest extends Plugin_Test_Case {
	private Browser $browser;

	protected function setUp(): void {
		parent::setUp();
		$this->log_in_as( 'administrator' );
		$this->browser = new Browser();
	}

	public function test_a_first_save_stores_a_versioned_option_and_tests_it(): void {
		delete_option( Settings::OPTION );
		$page = $this->save( " {$this->server->url}/ ", " first-token\n", array( 'page', 'attachment', 'wp_block', 'unknown' ) );

		$expected = array(
			'version'    => 1,
			'url'        => $this->server->url,
			'token'      => 'first-token',
			'post_types' => array( 'page' ),
			'strictness' => 'standard',
			'gate' => array_fill_keys( array( 'number', 'unsupported', 'teaser', 'body_number' ), 'warn' ),
			'when_unchecked' => 'allow',
			'delete_data' => false,
			'case' => 'detect',
			'teasers' => 'on',
			'training_token' => '',
			'training_url' => '',
		);
		$this->assertSame( $expected, get_option( Settings::OPTION ) );
		$this->assertStringContainsString( 'The server accepts the token', $page );
	}

	public function test_an_empty_token_keeps_the_saved_one(): void {
		$this->save( $this->server->url, '', array( '' ) );
		$this->assert_connection_unchanged();
		$this->assertSame( array(), get_option( Settings::OPTION )['post_types'] );
	}

	public function test_a_new_address_needs_the_token_again(): void {
		$moved = "{$this->server->url}/moved";
		$this->assertStringContainsString( 'enter the token again', $this->save( $moved, '' ) );
		$this->assert_connection_unchanged();
		$this->assertSame( array(), $this->server->requests() );

		$this->save( $moved, 'second-token' );
		$this->assertSame( 'Bearer second-token', $this->server->requests()[0]['headers']['authorization'] );
		$this->assertSame( '/moved/v1/health', $this->server->requests()[0]['path'] );
	}

	public function test_a_bad_address_keeps_the_old_one_and_says_why(): void {
		$host = substr( $this->server->url, strlen( 'http://' ) );
		foreach ( array( '', $host, "ftp://$host", "http://me:pw@$host", "http://$host?a=b", "http://$host#a", "http://$host/a b", "http://{$host}000", array( 'a' ) ) as $url ) {
			$this->assertStringContainsString( 'The address must look like', $this->save( $url, 'second-token' ), json_encode( $url ) );
			$this->assert_connection_unchanged();
		}
	}

	public function test_a_bad_token_keeps_the_old_one_and_says_why(): void {
		foreach ( array( 'two words', "two\r\nlines", '令牌', array( 'a' ) ) as $token ) {
			$this->assertStringContainsString( 'A token has no spaces', $this->save( $this->server->url, $token ) );
			$this->assert_connection_unchanged();
		}
	}

	public function test_the_first_releases_option_opens_whole_and_takes_the_defaults(): void {
		$this->configure( array( 'post_types' => array( 'post', 'page' ) ) );
		$page = $this->browser->get( Settings_Page::url() );
		preg_match_all( '/name="honest_headlines_settings(\S+)" value="(\w+)" checked/', $page, $chosen );
		$this->assertSame( array( 'post', 'page', 'standard', 'detect', 'on', 'warn', 'warn', 'warn', 'warn', 'allow' ), $chosen[2] );
		$this->assertStringContainsString( "value=\"{$this->server->url}\"", $page );
		$this->assertStringContainsString( 'A token is saved', $page );
	}

	public function test_the_desks_settings_are_saved_and_the_change_is_on_the_record(): void {
		$input = array(
			'strictness'     => 'strict',
			'gate'           => array( 'number' => 'require' ),
			'when_unchecked' => 'hold',
			'delete_data'    => '1',
		);
		$this->save( $this->server->url, '', array( 'post' ), $input );
		$settings = new Settings();
		$this->assertSame( array( 'require', 'warn', 'warn', 'warn' ), array_values( $settings->gate() ) );
		$this->assertSame( array( 'strict', 'hold', true ), array( $settings->strictness(), $settings->when_unchecked(), $settings->stored()['delete_data'] ) );
		$this->assert_connection_unchanged();

		list( $entry ) = $this->desk->trail->newest( array(), PHP_INT_MAX, 1 );
		$this->assertSame( get_current_user_id(), $entry['user_id'] );
		$this->assertSame( "strictness: standard → strict\nwhen_unchecked: allow → hold\ngate.number: warn → require", $entry['subject'] );

		$this->save( $this->server->url, '', array( 'post' ), array( 'delete_data' => '' ) );
		$this->assertSame( array( 'strict', false ), array( $settings->strictness(), $settings->stored()['delete_data'] ) );
	}

	public function test_the_case_and_the_teasers_are_saved(): void {
		$input = array(
			'case'    => 'capitals',
			'teasers' => 'off',
		);
		$this->save( $this->server->url, '', array( 'post' ), $input );
		$this->assertSame( $input, array_intersect_key( get_option( Settings::OPTION ), $input ) );
	}

	public function test_an_unknown_choice_keeps_the_old_one_and_says_why(): void {
		$this->configure( array( 'strictness' => 'lenient' ) );
		foreach ( array( 'harsh', array( 'strict' ) ) as $strictness ) {
			$this->assertStringContainsString( 'must be one of: standard, lenient, strict', $this->save( $this->server->url, '', array( 'post' ), compact( 'strictness' ) ) );
			$this->assertSame( 'lenient', get_option( Settings::OPTION )['strictness'] );
		}
	}

	public function test_a_training_token_is_kept_for_the_address_that_it_was_entered_with(): void {
		$settings = new Settings();
		$moved    = "{$this->server->url}/moved";
		$this->save( $this->server->url, '', array( 'post' ), array( 'training_token' => ' first ' ) );
		$this->assertStringContainsString( 'A token has no spaces', $this->save( $this->server->url, '', array( 'post' ), array( 'training_token' => 'two words' ) ) );
		$this->assertStringContainsString( 'an address that was not saved', $this->save( $moved, '', array( 'post' ), array( 'training_token' => 'second' ) ) );
		$this->save( $this->server->url, '', array( 'post' ), array( 'training_token' => '' ) );
		$this->assertSame( 'first', $settings->training_token() );

		$this->save( $moved, 'second-token' );
		$this->assertSame( '', $settings->training_token() );
	}

	public function test_the_token_is_on_no_page(): void {
		$urls = array( Settings_Page::url(), admin_url( 'options.php' ), rest_url( 'wp/v2/settings' ), admin_url( "post.php?post=$this->post&action=edit" ) );
		foreach ( $urls as $url ) {
			$this->assertStringNotContainsString( self::TOKEN, $this->browser->get( $url ), $url );
			$this->assertSame( 200, $this->browser->status );
		}
	}

	public function test_the_connection_test_shows_the_device_and_the_models_as_text(): void {
		$health                       = array( 'status' => 'failed' ) + self::HEALTH;
		$health['models'][0]['error'] = 'No <disk>';
		$health['endpoint']           = array( 'model' => '<large>' );
		$this->server->answer_json( 'health', $health );
		$page = $this->run_connection_test();
		foreach ( array( 'a model has failed', 'CPU', 'No /opt/cuda here.', 'faithfulness', 'No &lt;disk&gt;', '&lt;large&gt;' ) as $text ) {
			$this->assertStringContainsString( $text, $page );
		}
		$this->assertSame( 'numbers', json_decode( $this->server->requests()[1]['body'] )->only );
	}

	public function test_a_healthy_server_that_refuses_the_token_fails_the_test(): void {
		$this->server->answer_json( 'check', self::failure( 'unauthorized' ), 401 );
		$page = $this->run_connection_test();
		$this->assertStringContainsString( 'refused the token', $page );
		$this->assertStringNotContainsString( 'Connected', $page );
	}

	public function test_the_plugins_list_links_to_the_page(): void {
		$this->assertStringContainsString( '"' . Settings_Page::url() . '">Settings</a>', $this->browser->get( admin_url( 'plugins.php' ) ) );
	}

	public function test_an_editor_can_neither_open_nor_save_the_page(): void {
		$url = Settings_Page::url();
		$this->log_in_as( 'editor' );
		$this->browser = new Browser();
		$this->browser->get( $url );
		$this->assertSame( 403, $this->browser->status );
		$this->save( $this->server->url, 'second-token' );
		$this->assert_connection_unchanged();
	}

	private function run_connection_test(): string {
		return $this->browser->submit( Settings_Page::url(), array( 'test-connection' => wp_create_nonce( 'test-connection' ) ) );
	}

	private function save( $url, $token, array $post_types = array( 'post' ), array $others = array() ): string {
		$page = $this->browser->submit(
			admin_url( 'options.php' ),
			array(
				'option_page'      => 'honest-headlines',
				'action'           => 'update',
				'_wpnonce'         => wp_create_nonce( 'honest-headlines-options' ),
				'_wp_http_referer' => '/wp-admin/options-general.php?page=honest-headlines',
				Settings::OPTION   => compact( 'url', 'token', 'post_types' ) + $others,
			)
		);
		wp_cache_flush();
		return $page;
	}

	private function assert_connection_unchanged(): void {
		$stored = get_option( Settings::OPTION );
		$this->assertSame( array( $this->server->url, self::TOKEN ), array( $stored['url'], $stored['token'] ) );
	}
}
