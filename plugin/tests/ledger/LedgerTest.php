<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Ledger\Ledger_Page;

final class LedgerTest extends Ledger_Test_Case {
	public function test_the_ledger_lists_the_headline_then_the_body(): void {
		$this->edit( $this->post, array( 'post_title' => 'Shocking: 41 libraries to close?' ) );
		$this->assertSame(
			array( 'teaser flagged 1', 'unsupported flagged 1', 'number conflict 1', 'body_number unchecked ', 'body_number unchecked ' ),
			array_map( fn ( $row ) => "$row[kind] $row[status] $row[is_open]", $this->ledger()['rows'] )
		);
		$this->assertSame( array( 'Shocking: ', '41', ' libraries to close?' ), $this->row( '41' )['sentence'] );
		$this->assertSame( 'The city will close 14 libraries', $this->ledger()['rows'][1]['evidence'][0]['text'] );
	}

	public function test_signing_off_every_kind_opens_the_gate_and_is_recorded(): void {
		$this->edit( $this->post, array( 'post_title' => 'Shocking: 41 libraries to close?' ) );
		foreach ( array_slice( $this->ledger()['rows'], 0, 3 ) as $row ) {
			$this->assertSame( 'flagged', $this->ledger()['state'] );
			$this->assertSame( 200, $this->mark( $row, 'false_alarm' )->get_status() );
		}
		$this->assertSame( array_fill( 0, 3, 'false_alarm' ), $this->events( $this->post ) );
		$this->log_in_as( 'author' );
		$this->assertSame( 'publish', $this->publish( $this->post ) );
	}

	public function test_a_number_that_nothing_flagged_holds_the_post_once_it_is_marked_wrong(): void {
		$this->edit( $this->post, array( 'post_title' => self::RIGHT ) );
		$this->mark( $this->row( '3' ), 'wrong' );
		$this->log_in_as( 'author' );
		$this->assertNotSame( 'publish', $this->publish( $this->post ) );
	}

	public function test_a_wrong_number_stays_open_through_an_edit_around_it_until_it_is_corrected(): void {
		$rewrite = function ( string $sentence ): array {
			$this->edit( $this->post, array( 'post_title' => self::RIGHT ) + array( 'post_content' => "It shuts 14 libraries. $sentence It saves 3 more jobs." ) );
			$this->list_numbers();
			$this->ledger();
			return $this->open_findings( $this->post );
		};
		$rewrite( 'It saves 3 million.' );
		$this->mark( $this->ledger()['rows'][2], 'wrong' );
		$this->assertSame( array( 'body_number body 3' ), $rewrite( 'It also saves 3 million.' ) );
		$this->assertSame( array( 'flagged', null ), array( $this->ledger()['rows'][2]['status'], $this->ledger()['rows'][2]['decision'] ) );
		$this->assertSame( array(), $rewrite( 'It also saves 5 million.' ) );
	}

	public function test_verifying_needs_a_note_or_one_of_this_posts_sources(): void {
		$row = $this->row( '3' );
		$this->assert_error( 'honest_headlines_invalid_input', 400, $this->mark( $row, 'verified', array( 'note' => ' ' ) ) );
		$source = $this->paste()->get_data()['sources'][0]['id'];
		$this->assert_error( 'honest_headlines_no_source', 404, $this->mark( $row, 'verified', array( 'source' => $source + 1 ) ) );
		$this->mark( $row, 'verified', compact( 'source' ) );
		$this->assertSame( 'Memo', $this->row( '3' )['decision']['source']['name'] );
	}

	public function test_editing_a_claim_reopens_its_decision_alone(): void {
		$this->mark( $this->row( '14' ), 'verified', array( 'note' => 'Minutes.' ) );
		$this->mark( $this->row( '3' ), 'verified', array( 'note' => 'Budget.' ) );
		$stale = $this->row( '3' );
		$this->edit( $this->post, array( 'post_content' => str_replace( 'saves', 'costs', self::BODY ) ) );
		$this->assertSame( array( 'Minutes.', null ), array( $this->row( '14' )['decision']['note'], $this->row( '3' )['decision'] ) );
		$this->assert_error( 'honest_headlines_text_changed', 409, $this->mark( $stale, 'wrong' ) );
	}

	public function test_two_checkers_with_the_same_screen_lose_nothing(): void {
		list( $headline, $body ) = $this->ledger()['rows'];
		$this->mark( $headline, 'wrong', array( 'note' => 'First.' ) );
		$this->log_in_as( 'editor' );
		$this->assertSame( 200, $this->mark( $body, 'wrong', array( 'note' => 'Another row.' ) )->get_status() );
		$this->assert_error( 'honest_headlines_already_decided', 409, $this->mark( $headline, 'false_alarm' ) );
		$this->assertSame( array( 'First.', 'Another row.' ), array_column( array_column( $this->ledger()['rows'], 'decision' ), 'note' ) );
	}

	public function test_with_the_server_down_the_ledger_says_so(): void {
		$this->server->stop();
		$this->assertSame( array( 'unchecked', 'The server could not be reached.' ), array( $this->ledger()['state'], $this->ledger()['gap'] ) );
	}

	public function test_the_writer_sees_decisions_on_unsaved_words_and_the_server_is_spared_until_there_are_any(): void {
		$draft = array( 'body' => $this->desk->copy_of( $this->post )->body . ' More soon.' );
		$ask   = fn () => $this->call( 'POST', "/posts/$this->post/draft-ledger", $draft )->get_data();
		$this->assertSame( array( false, array() ), array( $ask()['is_at_desk'], $this->server->requests() ) );

		$this->mark( $this->row( '3' ), 'wrong', array( 'note' => '<b>Five</b>' ) );
		$this->log_in_as( 'author' );
		$this->assertSame( array( null, '<b>Five</b>' ), array( $ask()['ledger_url'], $ask()['rows'][1]['decision']['note'] ) );
		$this->assertSame( $draft['body'], $this->sent( 'ledger' )['body'] );
	}

	public function test_the_writer_sees_a_sign_off_only_under_the_headline_that_got_it(): void {
		$this->edit( $this->post, array( 'post_title' => 'Shocking cuts' ) );
		$this->mark( $this->row( 'Shocking cuts' ), 'false_alarm' );
		$body  = $this->desk->copy_of( $this->post )->body;
		$kinds = fn ( $headline ) => array_column( $this->call( 'POST', "/posts/$this->post/draft-ledger", compact( 'headline' ) + array( 'body' => $body ) )->get_data()['rows'], 'kind' );
		$this->assertContains( 'unsupported', $kinds( 'Shocking cuts' ) );
		$this->assertNotContains( 'unsupported', $kinds( 'Shocking rises' ) );
	}

	public function test_the_screen_is_for_the_desk_and_for_a_post_that_exists(): void {
		$this->assertCount( 1, ( new Screen( Ledger_Page::url( $this->post ) ) )->texts( '//*[@id="honest-headlines-ledger"]' ) );
		$this->assertSame( 403, ( new Screen( Ledger_Page::url( 0 ) ) )->status );
		$this->log_in_as( 'author' );
		$this->assertSame( 403, ( new Screen( Ledger_Page::url( $this->post ) ) )->status );
	}
}
