<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

final class HouseStyleTest extends Plugin_Test_Case {
	public function test_no_styles_are_named_for_an_editor_who_named_none(): void {
		$this->assertArrayNotHasKey( 'styles', $this->sent() );
	}

	public function test_a_site_without_teasers_never_asks_for_one(): void {
		$this->configure( array( 'teasers' => 'off' ) );
		$this->assertSame( array( 'plain', 'number' ), $this->sent()['styles'] );
		$this->assertSame( array( 'number' ), $this->sent( array( 'styles' => array( 'teaser', 'number', 'interrogative', array( 1 ) ) ) )['styles'] );
	}

	public function test_asking_such_a_site_for_teasers_alone_is_refused_with_the_reason(): void {
		$this->configure( array( 'teasers' => 'off' ) );
		$input = array(
			'post_id' => $this->post,
			'styles'  => array( 'ellipsis' ),
		);
		$this->assert_error( 'honest_headlines_teasers_off', 403, $this->call( 'POST', '/suggest', $input ) );
		$stream = ( new Browser() )->post_json( '/suggest', $input + array( 'stream' => true ) );
		$this->assertSame( 'honest_headlines_teasers_off', json_decode( stream_get_contents( $stream ) )->code );
		$this->assertSame( array(), $this->server->requests() );
	}

	public function test_the_sites_case_is_sent_unless_the_caller_names_one(): void {
		$this->configure( array( 'case' => 'capitals' ) );
		$this->assertSame( 'capitals', $this->sent()['case'] );
		$this->assertSame( 'title', $this->sent( array( 'case' => 'title' ) )['case'] );
	}

	/**
	 * @testWith ["title", ["Ferry &amp; Bridge to Close", "Council Sells <em>iPhone</em> Stock", "Crew Walks Away from Talks", "Fares will rise again"]]
	 *           ["capitals", ["FERRY &amp; BRIDGE TO CLOSE", "COUNCIL SELLS STOCK FOR $2bn", "CREW WALKS AWAY", "云岭市 Apple Store 开业"]]
	 *           ["sentence", ["Ferry leaves Skerrow Harbour", "NASA hires Jane Smith", "Fares will rise again", "Visit Skerrow Harbour"]]
	 *           ["sentence", ["Visit Skerrow Harbour", "Crew Walks Away", "Hello world!"]]
	 */
	public function test_the_case_is_that_of_most_published_titles( string $expected, array $titles ): void {
		$type = uniqid( 'news' );
		register_post_type( $type );
		$this->configure( array( 'post_types' => array( $type ) ) );
		foreach ( $titles as $title ) {
			foreach ( array( 'publish' => $title, 'draft' => 'Drafts have no say here' ) as $post_status => $post_title ) {
				$this->post = $this->draft( compact( 'post_status', 'post_title' ) + array( 'post_type' => $type ) );
			}
		}
		$case = $this->sent()['case'];
		unregister_post_type( $type );
		$this->assertSame( $expected, $case );
	}

	private function sent( array $input = array() ): array {
		$this->call( 'POST', '/suggest', $input );
		$requests = $this->server->requests();
		return json_decode( end( $requests )['body'], true );
	}
}
