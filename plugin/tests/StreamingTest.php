<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Site_Id;

final class StreamingTest extends Plugin_Test_Case {
	private Browser $browser;

	public function test_a_suggestion_arrives_before_the_next_is_made(): void {
		$this->configure( array( 'case' => 'title' ) );
		$stream = $this->stream( array( self::line( 'One' ), Stand_In::PAUSE, self::line( 'Two' ) ) );
		$this->assertSame( 'One', json_decode( fgets( $stream ) )->headline );
		$this->server->resume();

		$this->assertSame( array( 'Two' ), self::read( $stream ) );
		$this->assertContains( 'Content-Type: application/x-ndjson; charset=UTF-8', $this->browser->headers );
		$this->assertContains( 'X-Accel-Buffering: no', $this->browser->headers );
		$this->assertSame( 'application/x-ndjson', $this->server->requests()[0]['headers']['accept'] );
		$this->assertSame( '{"body":"Text","strictness":"standard","site":"' . Site_Id::get() . '","case":"title"}', $this->server->requests()[0]['body'] );
	}

	public function test_a_line_may_come_in_pieces_and_the_last_needs_no_break(): void {
		list( $start, $end ) = str_split( trim( self::line( '渡輪' ) ), 40 );

		$stream = $this->stream( array( self::line( 'One' ) . $start, Stand_In::PAUSE, $end ) );
		$this->server->resume();
		$this->assertSame( array( 'One', '渡輪' ), self::read( $stream ) );
	}

	public function test_a_summary_is_passed_on(): void {
		$this->assertSame( "{\"summary\":{}}\n", stream_get_contents( $this->stream( array( "{\"summary\":{}}\n" ) ) ) );
	}

	public function test_no_suggestions_make_an_empty_stream(): void {
		$this->assertSame( '', stream_get_contents( $this->stream( array() ) ) );
		$this->assertSame( 200, $this->browser->status );
	}

	/** @dataProvider early_faults */
	public function test_a_fault_before_the_first_line_is_an_ordinary_error( string $body, int $sent_status, string $code, int $status ): void {
		$error = json_decode( stream_get_contents( $this->stream( array( $body ), $sent_status ) ) );
		$this->assertSame( array( "honest_headlines_$code", $status, $status ), array( $error->code, $error->data->status, $this->browser->status ) );
		$this->assertContains( 'Content-Type: application/json; charset=UTF-8', $this->browser->headers );
	}

	public static function early_faults(): array {
		return array(
			array( json_encode( self::failure( 'models_not_ready' ) ), 503, 'models_not_ready', 503 ),
			array( json_encode( self::failure( 'unauthorized' ) ), 401, 'bad_token', 502 ),
			array( json_encode( self::failure( 'unsupported_language' ) ) . "\n", 200, 'unsupported_language', 422 ),
			array( "<html>\n</html>", 200, 'bad_response', 502 ),
			array( self::line( 'From an error page' ), 500, 'bad_response', 502 ),
		);
	}

	public function test_a_later_fault_is_the_last_line(): void {
		$stream = $this->stream( array( self::line( 'One' ), json_encode( self::failure( 'model_failed' ) ) . "\n", self::line( 'Two' ) ) );
		$this->assertSame( array( 'One', 'honest_headlines_model_failed' ), self::read( $stream ) );
	}

	public function test_a_stream_cut_inside_a_line_ends_with_an_error(): void {
		$stream = $this->stream( array( self::line( 'One' ), '{"headline":"Tw' ) );
		$this->assertSame( array( 'One', 'honest_headlines_bad_response' ), self::read( $stream ) );
	}

	public function test_a_stream_cut_between_lines_ends_with_an_error(): void {
		$chunk  = dechex( strlen( self::line( 'One' ) ) ) . "\r\n" . self::line( 'One' ) . "\r\n";
		$stream = $this->stream( array( $chunk ), 200, array( 'Transfer-Encoding: chunked' ) );
		$this->assertSame( array( 'One', 'honest_headlines_unreachable' ), self::read( $stream ) );
	}

	public function test_the_server_is_let_go_when_the_browser_leaves(): void {
		fclose( $this->stream( array( self::line( 'One' ), Stand_In::WATCH ) ) );
		$this->assertTrue( $this->server->sees_hang_up() );
	}

	public function test_with_a_heartbeat_it_is_let_go_before_the_first_line_too(): void {
		fclose( $this->stream( array( Stand_In::WATCH ), 200, array(), array( 'heartbeat' => true ) ) );
		$this->assertTrue( $this->server->sees_hang_up() );
		$this->assertStringNotContainsString( 'heartbeat', $this->server->requests()[0]['body'] );
	}

	public function test_a_refusal_that_follows_a_heartbeat_still_says_how_long_to_wait(): void {
		$stream = $this->stream( array( Stand_In::PAUSE, json_encode( self::failure( 'shutting_down' ) ) ), 503, array( 'Retry-After: 7' ), array( 'heartbeat' => true ) );
		$this->server->resume();
		$error = json_decode( stream_get_contents( $stream ) )->error;
		$this->assertSame( array( 200, 'honest_headlines_shutting_down', 7 ), array( $this->browser->status, $error->code, $error->data->retry_after ) );
	}

	private function stream( array $parts, int $status = 200, array $headers = array(), array $input = array() ) {
		$this->server->answer( 'suggest', $parts, $status, $headers );
		$this->browser = new Browser();
		return $this->browser->post_json(
			'/suggest',
			array(
				'post_id' => $this->post,
				'stream'  => true,
				'body'    => 'Text',
			) + $input
		);
	}

	private static function line( string $headline ): string {
		return json_encode( compact( 'headline' ) + self::CHECK ) . "\n";
	}

	/** The headline or the error code of each line. */
	private static function read( $stream ): array {
		$lines = array_map( 'json_decode', explode( "\n", trim( stream_get_contents( $stream ) ) ) );
		return array_map( fn ( $line ) => $line->headline ?? $line->error->code, $lines );
	}
}
