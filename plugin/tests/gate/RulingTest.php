<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Backlog;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Dismissals;
use HonestHeadlines\Storage\Table;
use WP_Error;

final class RulingTest extends Gate_Test_Case {
	public function test_by_default_a_flagged_post_goes_out_and_the_record_says_with_what(): void {
		$this->configure( array() );
		$post = $this->live( self::WRONG );
		$this->assert_post( 'publish', self::WRONG, $post );
		list( $entry ) = $this->desk->trail->entries( array( 'post_id' => $post ) );
		$this->assertSame( array( 'published', get_current_user_id(), 'Headline, “41”: The article does not say 41.' ), array( $entry['event'], $entry['user_id'], $entry['subject'] ) );
	}

	public function test_a_gate_that_is_off_asks_nothing(): void {
		$this->configure( array( 'gate' => array_fill_keys( Kinds::ALL, 'off' ) ) );
		$this->assert_post( 'publish', self::WRONG, $this->live( self::WRONG ) );
		$this->assertSame( array(), $this->server->requests() );
	}

	/** @dataProvider kinds */
	public function test_each_kind_of_finding_has_its_own_setting( string $kind, string $title, string $more ): void {
		$post = $this->story( $title, array( 'post_content' => self::BODY . $more ) );
		$this->configure( array( 'gate' => array( $kind => 'require' ) ) );
		$this->assertSame( 'draft', $this->publish( $post ) );
		$this->configure( array( 'gate' => array( $kind => 'warn' ) + array_fill_keys( Kinds::ALL, 'require' ) ) );
		$this->assertSame( 'publish', $this->publish( $post ) );
	}

	public static function kinds(): array {
		return array(
			array( 'number', self::WRONG, '' ),
			array( 'unsupported', 'Shocking cuts', '' ),
			array( 'teaser', 'Who closed them?', '' ),
			array( 'body_number', self::RIGHT, '<h2>All 15 to go</h2>' ),
		);
	}

	public function test_a_draft_saves_without_a_word_to_the_server(): void {
		foreach ( array( 'draft', 'pending', 'private' ) as $status ) {
			$response = $this->rest_save( $this->post, compact( 'status' ) + array( 'title' => self::WRONG ) );
			$this->assertSame( 200, $response->get_status() );
			$this->assert_post( $status, self::WRONG, $this->post );
		}
		$this->assertSame( array(), $this->server->requests() );
	}

	public function test_a_stored_verdict_spares_the_wait_and_serves_no_other_text(): void {
		$post = $this->story( self::RIGHT );
		$this->run_background_checks();
		$this->assertSame( 'publish', $this->publish( $post ) );
		$this->assertCount( 1, $this->checks() );

		$this->edit( $post, array( 'post_content' => 'The city will close 15 libraries.' ) );
		$this->assertSame( self::BODY, get_post( $post )->post_content );
	}

	public function test_a_checkers_sign_off_opens_the_gate_and_wrong_closes_it(): void {
		$flagged = $this->story( self::WRONG );
		$this->decide( $flagged, '41', 'verified' );
		$this->assertSame( 'publish', $this->publish( $flagged ) );

		$supported = $this->story( self::RIGHT );
		$this->decide( $supported, '14', 'wrong' );
		$this->assertSame( 'draft', $this->publish( $supported ) );
	}

	public function test_nothing_that_a_writer_sends_counts_as_a_verdict_or_a_sign_off(): void {
		$post   = $this->story( self::WRONG );
		$ruling = $this->call( 'POST', "/posts/$post/gate", array( 'title' => self::RIGHT ) )->get_data();
		$this->assertFalse( $ruling['isHeld'] );
		$key = array_key_first( $this->desk->check( $post )->open() );
		( new Dismissals( $post ) )->add( $key );
		$claims = array(
			'status'  => 'publish',
			'verdict' => 'supported',
			'hash'    => $ruling['hash'],
			'meta'    => array( '_honest_headlines_override' => array( 'findings' => array( $key => 0 ) ) ),
		);
		$this->assert_error( 'honest_headlines_held', 409, $this->rest_save( $post, $claims ) );
		$this->assert_post( 'draft', self::WRONG, $post );
	}

	public function test_an_override_needs_a_reason_and_goes_on_the_record(): void {
		$post = $this->story( self::WRONG );
		foreach ( array( '', " \n\u{3000}\u{200b}", str_repeat( 'a', 2001 ) ) as $reason ) {
			$this->assert_error( 'honest_headlines_invalid_input', 400, $this->override( $post, $reason ) );
		}
		$this->assertSame( 'draft', $this->publish( $post ) );

		$this->assertFalse( $this->override( $post )->get_data()['isHeld'] );
		$this->assertSame( 'publish', $this->publish( $post ) );
		$entry = $this->desk->trail->entries( array( 'post_id' => $post ) )[1];
		$this->assertSame( array( 'overridden', username_exists( 'editor' ), 'The mayor confirmed it.' ), array( $entry['event'], $entry['user_id'], $entry['note'] ) );
		$this->assertSame( array( 'number headline 41' ), $this->open_findings( $post ) );
	}

	public function test_an_editor_without_the_capability_cannot_override(): void {
		$this->filter( 'user_has_cap', fn ( $granted ) => array( 'honest_headlines_override' => false ) + $granted );
		$this->assert_error( 'rest_forbidden', 403, $this->override( $this->story( self::WRONG ) ) );
	}

	public function test_an_override_covers_only_what_its_giver_saw(): void {
		$post = $this->story( self::WRONG );
		$this->override( $post );
		$this->edit( $post, array( 'post_excerpt' => 'It saves 30 million.' ) );
		$this->assertSame( 'draft', $this->publish( $post ) );

		$this->log_in_as( 'editor' );
		$seen = array( 'reason' => 'Fine.' ) + $this->call( 'POST', "/posts/$post/gate" )->get_data();
		$this->decide( $post, '30', 'wrong' );
		$this->assert_error( 'honest_headlines_text_changed', 409, $this->call( 'POST', "/posts/$post/override", $seen ) );
	}

	public function test_an_override_yields_to_a_later_decision_and_does_not_pass_to_a_duplicate(): void {
		$post = $this->story( self::WRONG );
		$this->override( $post );
		$duplicate = $this->story( self::WRONG, array( 'meta_input' => array( '_honest_headlines_override' => get_post_meta( $post, '_honest_headlines_override', true ) ) ) );
		$this->assertSame( 'draft', $this->publish( $duplicate ) );
		$this->decide( $post, '41', 'wrong' );
		$this->assertSame( 'draft', $this->publish( $post ) );
	}

	/** @dataProvider settings_for_a_server_that_is_down */
	public function test_with_the_server_down_the_setting_decides_and_the_record_says_not_checked( array $setting, string $status, string $event ): void {
		$this->require_sign_off( $setting );
		$this->server->stop();
		$post = $this->live();
		$this->assert_post( $status, self::RIGHT, $post );
		$this->assertSame( array( 'not_checked', $event ), $this->events( $post ) );
		$this->assertSame( 'Not checked. The server could not be reached.', $this->desk->trail->entries( array( 'post_id' => $post ) )[0]['subject'] );
		$this->assertSame( 'unchecked', $this->desk->index->state_of( $post ) );
	}

	public static function settings_for_a_server_that_is_down(): array {
		return array(
			array( array(), 'publish', 'published' ),
			array( array( 'when_unchecked' => 'hold' ), 'draft', 'held' ),
		);
	}

	public function test_an_unchecked_post_can_be_overridden_word_for_word(): void {
		$this->require_sign_off( array( 'when_unchecked' => 'hold' ) );
		$this->server->stop();
		$post = $this->story( self::RIGHT );
		$this->override( $post );
		$this->assertSame( 'publish', $this->publish( $post ) );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$this->assert_post( 'publish', self::RIGHT, $post );
	}

	public function test_a_number_marked_wrong_holds_a_post_while_the_server_is_down(): void {
		$post = $this->story( self::RIGHT );
		$this->decide( $post, '14', 'wrong' );
		$this->server->stop();
		$this->edit( $post, array( 'post_excerpt' => 'A blow.' ) );
		$this->assertSame( 'draft', $this->publish( $post ) );
		$this->edit( $post, array( 'post_title' => 'City to close libraries' ) );
		$this->assertSame( 'publish', $this->publish( $post ) );
	}

	public function test_an_outage_clears_no_finding_whose_words_still_stand(): void {
		$post = $this->story( 'Shocking cuts' );
		$this->run_background_checks();
		$this->server->stop();
		$this->edit( $post, array( 'post_excerpt' => 'A blow.' ) );
		$this->assertSame( 'draft', $this->publish( $post ) );
		$this->assertSame( array( 'unsupported headline Shocking cuts' ), $this->open_findings( $post ) );
		$this->decide( $post, 'Shocking cuts' );
		$this->assertSame( 'publish', $this->publish( $post ) );
	}

	public function test_a_site_without_a_server_is_not_warned_and_its_backlog_waits_for_one(): void {
		$this->configure( array( 'token' => '' ) );
		$post = $this->live( self::WRONG );
		wp_clear_scheduled_hook( Backlog::EVENT );
		$this->run_background_checks();
		$this->assertSame( array( array(), false ), array( $this->events( $post ), wp_next_scheduled( Backlog::EVENT ) ) );

		$this->configure( array() );
		$this->assertNotFalse( wp_next_scheduled( Backlog::EVENT ) );
		$this->run_background_checks();
		$this->assertSame( 'flagged', $this->desk->index->state_of( $post ) );
	}

	public function test_after_one_timeout_the_next_posts_do_not_wait_for_the_models(): void {
		$this->filter( 'pre_http_request', fn ( $answer, $args ) => str_contains( $args['body'], 'Slow' ) ? new WP_Error( 'http_request_failed', 'Operation timed out' ) : $answer );
		$this->live( 'Slow news' );
		$this->assert_post( 'draft', self::WRONG, $this->live( self::WRONG ) );
		$this->assertSame( array( 'numbers' ), array_map( fn ( $check ) => $check['only'] ?? 'all', $this->checks() ) );
	}

	public function test_text_too_long_to_check_is_held_whatever_the_setting(): void {
		$this->server->answer_json( 'check', self::failure( 'too_large' ), 413 );
		$this->assert_post( 'draft', self::WRONG, $this->live( self::WRONG ) );
	}

	public function test_when_the_models_are_slow_the_numbers_are_still_checked(): void {
		$this->server->imitate( true );
		$this->filter( 'honest_headlines_gate_seconds', fn () => 0.5 );
		$this->filter( 'http_request_args', fn ( $args ) => str_contains( $args['body'], '"only"' ) || ! str_contains( $args['body'], 'strictness' ) ? array( 'timeout' => 60 ) + $args : $args );
		$post = $this->live( self::WRONG );
		$this->assert_post( 'draft', self::WRONG, $post );
		$this->assertSame( array( 'not_checked', 'held' ), $this->events( $post ) );
	}

	public function test_a_check_on_the_spot_waits_five_seconds_at_most(): void {
		remove_all_filters( 'honest_headlines_gate_seconds' );
		$waits = array();
		$this->filter(
			'http_request_args',
			function ( $args ) use ( &$waits ) {
				$waits[] = $args['timeout'];
				return $args;
			}
		);
		$this->live();
		$this->assertLessThanOrEqual( 5, max( $waits ) );
	}

	public function test_a_broken_table_costs_no_text_and_opens_no_gate(): void {
		$post = $this->live();
		$this->filter( 'query', fn ( $sql ) => preg_match( '/^(INSERT|REPLACE).*?' . Table::PREFIX . '/', $sql ) ? '' : $sql );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$this->assert_post( 'publish', self::RIGHT, $post );
		$this->assertSame( self::WRONG, wp_get_post_autosave( $post )->post_title );
		$this->assertSame( self::WRONG, get_post( $this->story( self::WRONG ) )->post_title );
		$this->assertStringContainsString( 'The database refused', file_get_contents( WP_DEBUG_LOG ) );
		file_put_contents( WP_DEBUG_LOG, '' );
	}
}
