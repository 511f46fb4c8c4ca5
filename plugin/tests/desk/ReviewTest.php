<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Backlog;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Dismissals;

final class ReviewTest extends Desk_Test_Case {
	public function test_a_save_waits_for_no_server_and_is_checked_in_the_background(): void {
		$post = $this->story( self::WRONG );
		$this->assertSame( array( 'waiting', array() ), array( $this->desk->index->state_of( $post ), $this->server->requests() ) );
		$this->assertLessThanOrEqual( time(), wp_next_scheduled( Backlog::EVENT ) );

		$this->run_background_checks();
		$this->assertSame( 'flagged', $this->desk->index->state_of( $post ) );
		$this->assertSame( array( 'number headline 41' ), $this->open_findings( $post ) );
		$this->assertFalse( wp_next_scheduled( Backlog::EVENT ) );
	}

	public function test_every_kind_of_finding_is_told_apart(): void {
		$post = $this->story(
			'Shocking: 41 libraries?',
			array(
				'post_excerpt' => 'It saves 30 million.',
				'post_content' => self::BODY . '<h2>All 15 to go</h2>',
			)
		);
		$this->run_background_checks();
		$this->assertSame(
			array( 'body_number body 15', 'number excerpt 30', 'number headline 41', 'teaser headline Shocking: 41 libraries?', 'unsupported headline Shocking: 41 libraries?' ),
			$this->open_findings( $post )
		);
	}

	public function test_an_unsupported_headline_is_explained_by_the_servers_reason(): void {
		$faithfulness = array(
			'supported' => false,
			'reasons'   => array( array( 'explanation' => 'The article says may.' ) ),
		);
		$this->server->answer_json( 'check', compact( 'faithfulness' ) + self::CHECK );
		$this->assertSame( 'Headline, “Cuts will come”: The article says may.', current( $this->desk->check( $this->story( 'Cuts will come' ) )->open() )->describe() );
	}

	public function test_a_headline_without_an_article_is_unsupported(): void {
		$post = $this->story( self::RIGHT, array( 'post_content' => '' ) );
		$this->run_background_checks();
		$this->assertSame( array( 'unsupported headline ' . self::RIGHT ), $this->open_findings( $post ) );
	}

	public function test_a_verdict_serves_until_the_words_or_the_strictness_change(): void {
		$post = $this->story( self::RIGHT );
		$this->desk->check( $post );
		$this->edit( $post, array( 'post_content' => str_replace( '14', '<em>14</em>', self::BODY ) ) );
		$this->assertSame( 'clear', $this->desk->index->state_of( $post ) );

		$this->configure( array( 'strictness' => 'strict' ) );
		$this->assertSame( 'waiting', $this->desk->review( $post )->state() );
		$this->desk->backlog->table->write( 'DELETE FROM %i WHERE post_id <> %d', $post );
		$this->run_background_checks();
		$this->assertCount( 2, $this->checks() );
		$this->edit( $post, array( 'post_excerpt' => 'A blow to readers.' ) );
		$this->run_background_checks();
		$this->assertSame( array( 'standard', 'strict', 'strict' ), array_column( $this->checks(), 'strictness' ) );
	}

	public function test_a_flagged_post_stays_in_the_queue_until_its_correction_is_checked(): void {
		$post = $this->story( self::WRONG );
		$this->run_background_checks();
		$this->edit( $post, array( 'post_title' => self::RIGHT ) );
		$this->assertCount( 1, $this->open_findings( $post ) );
		$this->run_background_checks();
		$this->assertSame( array( 'clear', array() ), array( $this->desk->index->state_of( $post ), $this->open_findings( $post ) ) );
	}

	public function test_a_post_that_could_not_be_checked_is_never_clear_and_is_tried_again_later(): void {
		$this->server->answer_json( 'check', self::failure( 'models_not_ready' ), 503 );
		$post = $this->story( self::WRONG );
		$this->run_background_checks();
		$this->run_background_checks();
		$this->assertSame( 'unchecked', $this->desk->index->state_of( $post ) );
		$this->assertCount( 1, $this->checks() );
		$this->assertGreaterThan( time(), wp_next_scheduled( Backlog::EVENT ) );

		$this->server->imitate();
		$this->desk->backlog->table->write( 'UPDATE %i SET due_at = 1' );
		$this->run_background_checks();
		$this->assertSame( 'flagged', $this->desk->index->state_of( $post ) );
	}

	public function test_a_verdict_on_words_that_changed_meanwhile_does_not_clear_the_post(): void {
		$post = $this->story( self::RIGHT );
		$this->filter(
			'http_response',
			function ( $response ) use ( $post ) {
				$GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, array( 'post_title' => self::WRONG ), array( 'ID' => $post ) );
				return $response;
			}
		);
		$this->assertSame( 'waiting', $this->desk->check( $post )->state() );
	}

	public function test_a_decision_holds_until_its_number_or_its_claim_is_edited(): void {
		$post = $this->story( self::RIGHT, array( 'post_excerpt' => 'It saves 30 million and 70 jobs. It hits 50 streets.' ) );
		array_map( fn ( $text ) => $this->decide( $post, $text ), array( '30', '70', '50' ) );
		$open_after = function ( $excerpt ) use ( $post ) {
			$this->edit( $post, array( 'post_excerpt' => $excerpt ) );
			$this->run_background_checks();
			return $this->open_findings( $post );
		};
		$this->assertSame( array(), $open_after( 'Bad news. It hits 50 streets. It saves 30 million and 70 jobs.' ) );
		$this->assertSame( array( 'number excerpt 31' ), $open_after( 'It saves 31 million and 70 jobs. It hits 50 streets.' ) );
		$this->assertSame( array( 'number excerpt 50' ), $open_after( 'It saves 30 million and 70 jobs. It spares 50 streets.' ) );
	}

	public function test_a_sign_off_on_a_headline_falls_with_the_sentence_that_it_rested_on(): void {
		$post = $this->story( 'Shocking cuts' );
		$this->decide( $post, 'Shocking cuts', 'verified' );
		$this->assertSame( 'clear', $this->desk->index->state_of( $post ) );
		$this->edit( $post, array( 'post_content' => 'Nothing will close.' ) );
		$this->assertSame( 'flagged', $this->desk->check( $post )->state() );
	}

	public function test_a_checker_can_call_a_supported_number_wrong_and_take_it_back(): void {
		$post = $this->story( self::RIGHT );
		$this->decide( $post, '14', 'wrong' );
		$this->assertSame( array( 'number headline 14' ), $this->open_findings( $post ) );
		$this->decide( $post, '14', 'reopened' );
		$this->assertSame( array(), $this->open_findings( $post ) );
		$this->assertSame( array( 'wrong', 'reopened' ), $this->events( $post ) );
	}

	public function test_a_decision_is_refused_with_its_cause(): void {
		$post   = $this->story( self::WRONG );
		$key    = array_key_first( $this->desk->check( $post )->open() );
		$decide = fn ( ...$args ) => ( new Sign_Off( $this->desk ) )->decide( $post, ...$args );
		$this->assertSame( 'rest_forbidden', $decide( $key, 'false_alarm', 0 )->get_error_code() );

		$this->log_in_as( 'fact-checker' );
		$this->assertSame( 'honest_headlines_invalid_input', $decide( $key, 'verified', 0, ' ' )->get_error_code() );
		$this->assertSame( 'honest_headlines_invalid_input', $decide( $key, 'fine', 0 )->get_error_code() );
		$this->assertSame( 'honest_headlines_text_changed', $decide( 'other', 'wrong', 0 )->get_error_code() );
		$decide( $key, 'wrong', 0 );
		$this->assertSame( 'honest_headlines_already_decided', $decide( $key, 'false_alarm', 0 )->get_error_code() );
		$this->assertFalse( $this->desk->decisions->add( $post, $key, 1, 'false_alarm', '', 0 ) );
		$this->assertSame( array( 'wrong' ), $this->events( $post ) );
	}

	public function test_a_writers_dismissal_is_no_sign_off(): void {
		$post = $this->story( self::WRONG );
		( new Dismissals( $post ) )->add( array_key_first( $this->desk->check( $post )->open() ) );
		$this->assertSame( 'flagged', $this->desk->check( $post )->state() );
	}

	public function test_a_deleted_post_leaves_only_its_trail(): void {
		$post = $this->story( self::WRONG );
		$this->decide( $post, '41', 'wrong' );
		wp_delete_post( $post, true );
		$this->assertSame( array( null, array(), array() ), array( $this->desk->index->state_of( $post ), $this->open_findings( $post ), $this->desk->decisions->of( $post ) ) );
		$this->assertSame( array( 'wrong' ), $this->events( $post ) );
	}

	public function test_post_types_that_are_off_are_not_checked(): void {
		$page = $this->story( self::WRONG, array( 'post_type' => 'page' ) );
		$this->run_background_checks();
		$this->assertSame( array( null, array() ), array( $this->desk->index->state_of( $page ), $this->checks() ) );
	}
}
