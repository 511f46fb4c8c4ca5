<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Audit\Audit;
use HonestHeadlines\Audit\Audit_Page;
use HonestHeadlines\Audit\Audit_Report;
use HonestHeadlines\Storage\Lock;
use HonestHeadlines\Storage\Table;

final class AuditTest extends Desk_Test_Case {
	private Audit $audit;
	private array $posts;
	private int $section;

	/** Three posts from before the plugin came, and the draft, which an audit leaves alone. */
	protected function setUp(): void {
		global $wpdb;
		parent::setUp();
		$wpdb->query( "UPDATE $wpdb->posts SET post_status = 'draft' WHERE post_type = 'post' AND post_status = 'publish'" );
		( new Table( 'audit' ) )->write( 'DELETE FROM %i' );
		$this->audit   = new Audit( $this->desk );
		$this->section = wp_create_category( 'Books & ' . uniqid() );
		$this->posts   = array(
			$this->archived( self::WRONG, '2019-01-31 23:59:00', array( $this->section, 1 ) ),
			$this->archived( self::RIGHT, '2019-02-01 00:01:00', array( $this->section ) ),
			$this->archived( 'A shocking 41?', '2019-02-10 12:00:00', array( 1 ) ),
		);
	}

	protected function tearDown(): void {
		$this->audit->pause();
		parent::tearDown();
	}

	private function archived( string $title, string $post_date, array $post_category ): int {
		global $wpdb;
		$post = $this->story( $title, compact( 'post_date', 'post_category' ) );
		$wpdb->update( $wpdb->posts, array( 'post_status' => 'publish' ), array( 'ID' => $post ) );
		clean_post_cache( $post );
		$this->desk->forget( $post );
		return $post;
	}

	private function progress(): string {
		return Audit_Report::of( $this->audit )['text'];
	}

	public function test_with_no_page_open_cron_checks_each_published_post_once_and_changes_none(): void {
		$before = array_map( 'get_post', $this->posts );
		$this->audit->start();
		$this->assertLessThanOrEqual( time(), wp_next_scheduled( Audit::EVENT ) ?: PHP_INT_MAX );
		wp_set_current_user( 0 );
		do_action( Audit::EVENT );

		$this->assertSame( 'Finished. Posts done: 3 of 3.', $this->progress() );
		$this->assertFalse( wp_next_scheduled( Audit::EVENT ) );
		$this->assertEquals( $before, array_map( 'get_post', $this->posts ) );

		$this->audit->start();
		$this->audit->work( 60 );
		$this->assertSame( array( 'A shocking 41?', self::RIGHT, self::WRONG ), array_column( $this->checks(), 'headline' ) );
	}

	public function test_it_resumes_where_it_was_paused_even_in_the_middle_of_a_batch(): void {
		$this->filter( 'honest_headlines_state_changed', fn ( $post ) => $post === $this->posts[2] && $this->audit->pause() );
		$this->audit->start();
		$this->audit->work( 60 );
		$this->assertSame( 'Paused. Posts done: 1 of 3.', $this->progress() );
		$this->assertFalse( wp_next_scheduled( Audit::EVENT ) );

		$this->audit->start();
		$this->audit->work( 0 );
		$this->assertSame( 'Checking. Posts done: 2 of 3.', $this->progress() );
	}

	public function test_it_keeps_its_place_for_as_long_as_the_server_is_down(): void {
		$this->configure( array( 'token' => '' ) );
		for ( $try = 0; $try < 5; $try++ ) {
			$this->audit->start();
			$this->audit->work( 60 );
		}
		$this->assertSame( 'Checking. Posts done: 0 of 3.', $this->progress() );
		$this->assertStringContainsString( 'not connected', Audit_Report::of( $this->audit )['problem'] );
		$this->assertGreaterThan( time(), wp_next_scheduled( Audit::EVENT ) );

		$this->configure( array() );
		( new Table( 'audit' ) )->write( 'UPDATE %i SET retry_at = retry_at - 60' );
		do_action( Audit::EVENT );
		$this->assertSame( array( 'flagged', 'clear', 'flagged' ), array_map( array( $this->desk->index, 'state_of' ), $this->posts ) );
	}

	public function test_a_post_that_always_fails_is_passed_over_and_counted_as_not_checked(): void {
		$failure = array(
			'response' => array( 'code' => 500 ),
			'body'     => json_encode( self::failure( 'internal_error' ) ),
		);
		$this->filter( 'pre_http_request', fn ( $answer, $request ) => str_contains( $request['body'], 'shocking' ) ? $failure : $answer );
		for ( $try = 0; $try < 4; $try++ ) {
			$this->audit->start();
			$this->audit->work( 60 );
		}
		$this->assertSame( 'Finished. Posts done: 3 of 3.', $this->progress() );
		$this->assertSame( array( 1, 0 ), array_column( $this->audit->archive->by_month(), 'unchecked' ) );
	}

	public function test_two_requests_do_not_work_at_once(): void {
		$this->audit->start();
		( new Lock( 'audit', 60 ) )->run( fn () => $this->audit->work( 60 ) );
		$this->assertSame( array(), $this->checks() );
		$this->assertNotFalse( wp_next_scheduled( Audit::EVENT ) );
	}

	public function test_the_chart_gives_its_figures_as_a_table_and_no_zero_for_what_is_not_checked(): void {
		$this->log_in_as( 'fact-checker' );
		$row = fn ( $screen, $name ) => implode( ' ', $screen->texts( "//tr[starts-with(th,'$name')]/td" ) );

		$screen = new Screen( Audit_Page::url() );
		$this->assertSame( '— — — — — 2 2', $row( $screen, 'February 2019' ) );
		$screen->press( 'start' );
		$this->audit->work( 60 );

		$screen = new Screen( Audit_Page::url() );
		$this->assertSame( '3 1 1 1 0 2 0', $row( $screen, 'February 2019' ) );
		$this->assertSame( '1 1 0 0 0 2 0', $row( $screen, 'Books & ' ) );
		$this->assertSame( '4 2 1 1 0 2 0', $row( $screen, 'Uncategorized' ) );
		$this->assertSame( array( self::WRONG ), $screen->follow( 'January 2019' )->texts( "//a[@class='row-title']" ) );
	}

	public function test_only_the_desk_runs_it_and_only_from_its_screen(): void {
		foreach ( array( 'author', 'editor' ) as $role ) {
			$this->log_in_as( $role );
			$browser = new Browser();
			$fields  = array(
				'action'   => Audit_Page::ACTION,
				'_wpnonce' => 'author' === $role ? wp_create_nonce( Audit_Page::ACTION ) : 'stale',
			);
			foreach ( array( 'admin-post.php', 'admin-ajax.php' ) as $script ) {
				$browser->submit( admin_url( $script ), $fields );
				$this->assertSame( 403, $browser->status, "$role, $script" );
			}
		}
		$this->assertSame( 'Not started. Posts done: 0 of 3.', $this->progress() );
	}
}
