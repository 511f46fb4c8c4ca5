<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\House\House_Page;
use HonestHeadlines\House\Model_Export;
use HonestHeadlines\Settings_Page;
use HonestHeadlines\Site_Id;

final class TrainingTest extends House_Test_Case {
	protected function setUp(): void {
		parent::setUp();
		$this->log_in_as( 'administrator' );
	}

	public function test_a_job_is_started_with_the_training_token_as_this_site_and_this_person(): void {
		$job = array(
			'posts'   => 'up',
			'minutes' => 0.5,
			'site'    => 'a-neighbour',
			'by'      => 'Somebody else',
		);
		$this->call( 'POST', '/training/jobs', $job );
		list( $request ) = $this->training_requests();
		$this->assertSame( '/v1/training/jobs?site=' . Site_Id::get(), $request['path'] );
		$this->assertSame( 'Bearer ' . self::TRAINING_TOKEN, $request['headers']['authorization'] );
		$this->assertSame( '{"posts":"up","minutes":0.5,"install":false,"filter":{},"by":"administrator"}', $request['body'] );
	}

	public function test_the_sites_name_outlasts_a_move_and_a_filter_can_choose_another(): void {
		$id = Site_Id::get();
		wp_cache_flush();
		$this->filter( 'home_url', fn () => 'https://moved.example' );
		$this->assertSame( $id, Site_Id::get() );
		$this->filter( 'honest_headlines_site_id', fn ( $own ) => "$own-staging" );
		$this->assertSame( "$id-staging", Site_Id::get() );
	}

	public function test_the_editors_token_is_never_tried_in_its_place(): void {
		$this->configure( array( 'training_token' => '' ) );
		$this->assert_error( 'honest_headlines_no_training_token', 503, $this->call( 'GET', '/training' ) );
		$this->assertSame( array(), $this->server->requests() );
	}

	public function test_the_training_token_is_on_no_page(): void {
		$browser = new Browser();
		foreach ( array( House_Page::url(), Settings_Page::url(), admin_url( 'options.php' ), rest_url( 'honest-headlines/v1/training' ) ) as $url ) {
			$this->assertStringNotContainsString( self::TRAINING_TOKEN, $browser->get( $url ), $url );
			$this->assertSame( 200, $browser->status, $url );
		}
	}

	public function test_the_screen_gets_each_section_as_text_under_its_parent(): void {
		$parent = uniqid( 'Food' );
		wp_set_post_categories( $this->post, wp_create_category( 'Fish &amp; &quot;chips&quot;', wp_create_category( $parent ) ) );
		wp_publish_post( $this->post );
		preg_match( '/id="honest-headlines-house" data-config="([^"]+)"/', ( new Browser() )->get( House_Page::url() ), $config );
		$this->assertContains( "$parent › Fish & \"chips\"", array_column( json_decode( html_entity_decode( $config[1], ENT_QUOTES ) )->sections, 'name' ) );
	}

	public function test_a_piece_of_a_file_arrives_byte_for_byte(): void {
		$bytes  = "\xff\x00a=b&offset=9\r\n" . random_bytes( 2000 );
		$answer = ( new Browser() )->post_bytes( add_query_arg( 'offset', 7, rest_url( 'honest-headlines/v1/training/uploads/up/bytes' ) ), $bytes );

		list( $request ) = $this->training_requests();
		$this->assertSame( array( 'PUT', md5( $bytes ), 7 + strlen( $bytes ) ), array( $request['method'], $request['md5'], json_decode( $answer )->offset ) );
		$this->assertStringEndsWith( '&offset=7', $request['path'] );
	}

	public function test_an_id_cannot_change_the_servers_address(): void {
		foreach ( array( '../models/house-1', 'up?site=a-neighbour&', "up\n" ) as $upload ) {
			$this->assert_error( 'rest_invalid_param', 400, $this->call( 'DELETE', '/training/uploads/up', compact( 'upload' ) ) );
		}
		$this->assertSame( array(), $this->server->requests() );
	}

	public function test_promotions_and_rollbacks_go_on_the_record_and_a_refused_one_does_not(): void {
		$this->call( 'POST', '/training/models/house-1/promote' );
		$this->call( 'POST', '/training/models/house-1/promote', array( 'override' => true ) );
		$this->call( 'POST', '/training/rollback', array( 'live' => 'house-2' ) );
		$this->server->answer_json( 'promote', self::failure( 'less_faithful' ), 409 );
		$this->call( 'POST', '/training/models/house-1/promote' );

		$this->assertSame(
			array( '{"override":false,"by":"administrator"}', '{"override":true,"by":"administrator"}', '{"from":"house-2","by":"administrator"}' ),
			array_slice( array_column( $this->training_requests(), 'body' ), 0, 3 )
		);
		$this->assertSame(
			array_fill_keys( array( 'model_rolled_back', 'model_overridden', 'model_promoted' ), 'house-1' ),
			array_column( $this->desk->trail->newest( array(), PHP_INT_MAX, 3 ), 'subject', 'event' )
		);
	}

	/**
	 * @testWith ["unauthorized", 401, "bad_training_token", 502]
	 *           ["forbidden", 403, "forbidden", 502]
	 *           ["not_found", 404, "gone", 410]
	 *           ["less_faithful", 409, "less_faithful", 409]
	 *           ["conflict", 409, "conflict", 409]
	 *           ["busy", 429, "busy", 429]
	 *           ["disk_full", 507, "disk_full", 507]
	 *           ["anything", 200, "bad_response", 502]
	 */
	public function test_the_servers_refusals_are_relayed( string $sent, int $sent_status, string $code, int $status ): void {
		$this->server->answer_json( 'promote', self::failure( $sent ), $sent_status );
		$this->assert_error( "honest_headlines_$code", $status, $this->call( 'POST', '/training/models/house-1/promote' ) );
	}

	public function test_a_model_is_downloaded_as_the_server_packed_it_and_an_error_never_is(): void {
		$archive = gzencode( random_bytes( 5000 ) );
		$this->server->answer( 'export', array( array( 'base64' => base64_encode( $archive ) ) ) );
		$browser = new Browser();
		$this->assertSame( $archive, $browser->get( Model_Export::url() . '&model=house-1' ) );
		$this->assertContains( 'Content-Disposition: attachment; filename="house-1.tar.gz"', $browser->headers );

		$this->server->answer_json( 'export', self::failure( 'not_found', 'No <model>.' ), 404 );
		$this->assertStringContainsString( 'No &lt;model&gt;.', $browser->get( Model_Export::url() . '&model=house-1' ) );
		$this->assertSame( 410, $browser->status );
	}

	public function test_an_export_needs_a_nonce_a_name_and_an_administrator(): void {
		$status_of = function ( callable $url ): int {
			$browser = new Browser();
			$browser->get( $url() );
			return $browser->status;
		};
		$statuses  = array( $status_of( fn () => Model_Export::url() . 'x&model=house-1' ), $status_of( fn () => Model_Export::url() . '&model=../up' ) );
		$this->log_in_as( 'editor' );
		array_push( $statuses, $status_of( fn () => Model_Export::url() . '&model=house-1' ), $status_of( array( House_Page::class, 'url' ) ) );
		$this->assertSame( array( array( 403, 400, 403, 403 ), array() ), array( $statuses, $this->training_requests() ) );
	}

	public function test_a_stored_verdict_keeps_the_model_that_gave_it(): void {
		$post = $this->story( self::RIGHT );
		$this->server->answer_json( 'check', self::CHECK + array( 'model' => 'house-1' ) );
		$this->desk->check( $post );
		$this->server->answer_json( 'check', self::CHECK + array( 'model' => 'default' ) );
		$this->assertSame( 'house-1', $this->call( 'GET', "/posts/$post/ledger" )->get_data()['model'] );
		$this->assertSame( array( Site_Id::get() ), array_column( $this->checks(), 'site' ) );
	}
}
