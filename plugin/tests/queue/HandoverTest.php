<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Ledger\Ledger_Page;
use HonestHeadlines\Queue\Assignments;
use HonestHeadlines\Queue\Handover;

final class HandoverTest extends Desk_Test_Case {
	private Handover $handover;
	private Assignments $assignments;
	private int $checker;

	protected function setUp(): void {
		parent::setUp();
		$this->assignments = new Assignments();
		$this->handover    = new Handover( $this->desk, $this->assignments );
		$this->post        = $this->story( self::WRONG );
		$this->desk->check( $this->post );
		$this->checker = $this->log_in_as( 'fact-checker' );
		$this->log_in_as( 'editor' );
	}

	public function test_the_checker_is_told_once_of_all_the_posts(): void {
		$posts = array( $this->post, $this->story( self::RIGHT ) );
		$this->handover->assign( $posts, $this->checker, 'By noon.' );
		$this->handover->assign( $posts, $this->checker );

		$this->assertSame( array( 'fact-checker@example.com' ), array_column( $this->mail, 'to' ) );
		$this->assertStringEndsWith( 'To check: 2 posts', $this->mail[0]['subject'] );
		foreach ( array( 'By noon.', 'does not say 41', ...array_map( array( Ledger_Page::class, 'url' ), $posts ) ) as $words ) {
			$this->assertStringContainsString( $words, $this->mail[0]['message'] );
		}
		$this->assertSame( array( 'assigned' ), $this->events( $this->post ) );
	}

	public function test_the_writer_is_told_when_it_is_sent_back(): void {
		$this->handover->assign( array( $this->post ), $this->checker );
		$this->decide( $this->post, '41', 'wrong' );
		$this->log_in_as( 'fact-checker' );
		$this->handover->send_back( $this->post, 'It is 14.' );

		$this->assertSame( array( 'fact-checker@example.com', 'author@example.com' ), array_column( $this->mail, 'to' ) );
		foreach ( array( 'It is 14.', '1 open finding', 'I rang the council.', "post=$this->post&action=edit" ) as $words ) {
			$this->assertStringContainsString( $words, $this->mail[1]['message'] );
		}
		$this->assertSame( 0, $this->assignments->checker_of( $this->post ) );
	}

	public function test_it_comes_back_by_itself_when_the_last_finding_is_settled(): void {
		$this->edit( $this->post, array( 'post_title' => self::WRONG . ' and 9 parks' ) );
		$this->handover->assign( array( $this->post ), $this->checker );
		$this->decide( $this->post, '41' );
		$this->assertCount( 1, $this->mail );
		$this->decide( $this->post, '9', 'verified' );

		$this->assertSame( array( 'assigned', 'false_alarm', 'verified', 'returned' ), $this->events( $this->post ) );
		$this->assertSame( 'author@example.com', $this->mail[1]['to'] );
		$this->assertStringContainsString( 'No open findings', $this->mail[1]['message'] );
	}

	public function test_peoples_words_stay_text_in_a_message(): void {
		$this->edit( $this->post, array( 'post_title' => "Fish &amp; &lt;b&gt; =?utf-8?b?eA==?=<br>Bcc: x@example.com\r\nX: y" ) );
		$this->filter( 'wp_mail_content_type', fn () => 'text/html' );
		$this->filter(
			'pre_wp_mail',
			function ( $sent ) use ( &$type ) {
				$type = apply_filters( 'wp_mail_content_type', 'text/plain' );
				return $sent;
			}
		);
		$this->handover->assign( array( $this->post ), $this->checker );

		$this->assertStringEndsWith( 'To check: Fish & <b> = ?utf-8?b?eA== ?= Bcc: x@example.com X: y', $this->mail[0]['subject'] );
		$this->assertSame( array( 'text/plain', '' ), array( $type, $this->mail[0]['headers'] ) );
	}

	public function test_a_message_that_fails_is_reported_and_the_assignment_stands(): void {
		$this->filter( 'pre_wp_mail', '__return_false' );
		$this->assertSame( array( 'assigned', 'mail_failed' ), $this->handover->assign( array( $this->post ), $this->checker ) );
		$this->assertSame( $this->checker, $this->assignments->checker_of( $this->post ) );
	}

	public function test_only_the_desk_hands_a_post_over_and_only_to_a_checker(): void {
		$author = (int) get_post( $this->post )->post_author;
		$page   = $this->story( self::WRONG, array( 'post_type' => 'page' ) );
		$this->assertSame( array( 'no_checker' ), $this->handover->assign( array( $this->post ), $author ) );
		$this->assertSame( array( 'refused', 'refused', 'refused' ), $this->handover->assign( array( $page, 0, 999999 ), $this->checker ) );
		foreach ( array( $author, $this->log_in_as( 'subscriber' ), 0 ) as $user ) {
			wp_set_current_user( $user );
			$outcomes = array( ...$this->handover->assign( array( $this->post ), $this->checker ), ...$this->handover->send_back( $this->post ), ...array( $this->handover->unassign( $this->post ) ) );
			$this->assertSame( array( 'refused', 'refused', 'refused' ), $outcomes );
		}
		$this->assertSame( array( array(), array() ), array( $this->mail, $this->events( $this->post ) ) );
	}

	public function test_the_ledgers_form_assigns_and_sends_back(): void {
		$screen = ( new Screen( Ledger_Page::url( $this->post ) ) )->press( 'assign', array( 'checker' => $this->checker ) );
		$this->assertSame( array( "$this->checker" ), $screen->texts( "//select[@name='checker']/option[@selected]/@value" ) );

		$note = 'It’s "14" <b>, C:\\not 41%20.';
		$this->assertStringContainsString( '1 post sent back', $screen->press( 'send-back', compact( 'note' ) )->html );
		$this->assertSame( array( '', $note ), array_column( $this->desk->trail->entries( array( 'post_id' => $this->post ) ), 'note' ) );
	}

	public function test_an_assignment_ends_with_its_post_or_its_checker(): void {
		$other   = $this->story( self::WRONG );
		$leaving = wp_create_user( uniqid(), 'password' );
		$this->assignments->set( $this->post, $this->checker );
		$this->assignments->set( $other, $leaving );
		wp_delete_post( $this->post, true );
		wp_delete_user( $leaving );
		$this->assertSame( array( 0, 0 ), array_map( array( $this->assignments, 'checker_of' ), array( $this->post, $other ) ) );
	}
}
