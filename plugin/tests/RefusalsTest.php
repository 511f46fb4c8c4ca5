<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Backlog;
use HonestHeadlines\House\Model_Export;

/** A server that is busy, is stopping, will not have the request, or points elsewhere. */
final class RefusalsTest extends House_Test_Case {
	/**
	 * @testWith [false, "Retry-After: 7", 7]
	 *           [true, "Retry-After: 7", 7]
	 *           [false, "X-Nothing: 1", 5]
	 *           [false, "Retry-After: 99999", 300]
	 *           [false, "Retry-After: Thu, 01 Jan 2015 00:00:00 GMT", 1]
	 */
	public function test_the_browser_is_told_how_long_to_wait( bool $stream, string $header, int $seconds ): void {
		$this->server->answer( 'suggest', array( json_encode( self::failure( 'busy' ) ) ), 429, array( $header ) );
		$browser = new Browser();
		$error   = json_decode( stream_get_contents( $browser->post_json( '/suggest', compact( 'stream' ) + array( 'post_id' => $this->post ) ) ) );
		$this->assertSame( array( 429, 'honest_headlines_busy', $seconds ), array( $browser->status, $error->code, $error->data->retry_after ) );
		$this->assertContains( "Retry-After: $seconds", $browser->headers );
	}

	/**
	 * @testWith ["busy", 429, "Try again in a moment"]
	 *           ["shutting_down", 503, "Try again when it is back"]
	 *           ["forbidden", 403, "allow that host name"]
	 *           ["too_large", 413, "It failed. Shorten it"]
	 */
	public function test_a_refusal_has_a_hint_and_never_clears_a_post( string $code, int $status, string $hint ): void {
		$this->server->answer_json( 'check', self::failure( $code ), $status );
		$this->assertStringContainsString( $hint, $this->call( 'POST', '/check' )->get_data()['message'] );
		$review = $this->desk->check( $this->story( self::WRONG ) );
		$this->assertSame( array( 'unchecked', $code ), array( $review->state(), $review->verdict->gap ) );
	}

	/**
	 * @testWith ["busy", 429]
	 *           ["shutting_down", 503]
	 */
	public function test_background_checks_wait_as_long_as_they_are_asked_and_then_go_on( string $code, int $status ): void {
		$this->desk->backlog->forget( $this->post );
		$posts = array( $this->story( self::WRONG ), $this->story( self::RIGHT ) );
		$this->server->answer( 'check', array( json_encode( self::failure( $code ) ) ), $status, array( 'Retry-After: 200' ) );
		$start = time();
		$this->run_background_checks();

		$this->assertCount( 1, array_unique( array_column( $this->checks(), 'headline' ) ), 'The second post was not tried.' );
		$this->assertGreaterThanOrEqual( $start + 200, wp_next_scheduled( Backlog::EVENT ) );
		$this->assertEquals( array( 0, 0 ), array_column( $this->desk->backlog->table->read( 'SELECT attempts FROM %i' ), 'attempts' ) );

		$this->server->imitate();
		$this->desk->backlog->table->write( 'UPDATE %i SET due_at = 0' );
		$this->run_background_checks();
		$this->assertSame( array( 'flagged', 'clear' ), array_map( fn ( $post ) => $this->desk->review( $post )->state(), $posts ) );
	}

	/**
	 * @testWith [302]
	 *           [307]
	 */
	public function test_no_call_follows_a_redirect( int $status ): void {
		$elsewhere = new Stand_In();
		foreach ( array( 'health', 'check', 'suggest', 'ledger', 'read', 'training', 'up', 'export' ) as $route ) {
			$this->server->answer( $route, array( json_encode( self::CHECK ) . "\n" ), $status, array( "Location: $elsewhere->url/v1/$route" ) );
		}
		$this->log_in_as( 'administrator' );
		$browser = new Browser();
		$stream  = array(
			'post_id' => $this->post,
			'stream'  => true,
		);
		$answers = array(
			stream_get_contents( $browser->post_json( '/suggest', $stream ) ),
			$browser->get( Model_Export::url() . '&model=house-1' ),
			$this->call( 'GET', '/health' )->get_data()['message'],
			$this->call( 'POST', '/suggest' )->get_data()['message'],
			$this->call( 'POST', "/posts/$this->post/sources", array( 'text' => 'It is 14.' ) )->get_data()['message'],
			$this->call( 'GET', '/training' )->get_data()['message'],
			$this->call( 'POST', '/training/uploads/up/bytes', array( 'offset' => 0 ) )->get_data()['message'],
		);
		$gap     = $this->desk->check( $this->story( self::RIGHT ) )->verdict->gap;
		$visits  = $elsewhere->requests();
		$elsewhere->stop();

		$this->assertSame( array( array(), 'bad_response' ), array( $visits, $gap ) );
		$this->assertSame( $answers, preg_grep( '/It was a redirect/', $answers ) );
	}
}
