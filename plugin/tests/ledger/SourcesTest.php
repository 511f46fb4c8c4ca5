<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Ledger\Sources;
use WP_REST_Request;
use WP_REST_Response;

final class SourcesTest extends Ledger_Test_Case {
	public function test_an_upload_reaches_the_server_byte_for_byte_and_its_text_joins_the_check(): void {
		$sources = $this->upload( "\xFF\xFE\0b" )->get_data()['sources'];
		$this->assertSame( array( 'name' => 'a<b>.csv' ) + array( 'data' => base64_encode( "\xFF\xFE\0b" ) ), $this->sent( 'read' ) );
		$this->assertSame( 'a<b>.csv', $sources[0]['name'] );
		$this->assertSame( array( self::SECRET ), array_column( $this->sent( 'ledger' )['sources'], 'text' ) );
	}

	public function test_a_source_that_contradicts_the_body_holds_the_post_until_it_is_removed(): void {
		$this->edit( $this->post, array( 'post_title' => self::RIGHT ) );
		$this->assertSame( 'clear', $this->ledger()['state'] );
		$source = $this->add_contradiction();
		$this->assertNotSame( 'publish', $this->publish( $this->post ) );
		$this->assertSame( self::SECRET, $this->row( '3' )['evidence'][0]['text'] );
		$this->assertSame( array( 'body_number body 3' ), $this->open_findings( $this->post ) );

		$this->list_numbers();
		$this->assertSame( 'clear', $this->call( 'DELETE', "/posts/$this->post/sources/$source" )->get_data()['state'] );
		$this->assertSame( array( 'source_added', 'source_removed' ), array_values( preg_grep( '/^source/', $this->events( $this->post ) ) ) );
	}

	public function test_a_source_is_reached_only_through_its_own_post(): void {
		$source = $this->paste()->get_data()['sources'][0]['id'];
		$other  = $this->story( self::RIGHT );
		$this->assert_error( 'honest_headlines_no_source', 404, $this->call( 'GET', "/posts/$other/sources/$source" ) );
		$this->assert_error( 'honest_headlines_no_source', 404, $this->call( 'DELETE', "/posts/$other/sources/$source" ) );
		$this->assertSame( self::SECRET, $this->call( 'GET', "/posts/$this->post/sources/$source" )->get_data()['text'] );
	}

	public function test_the_writer_is_told_what_a_source_says_of_a_number_but_not_its_words(): void {
		$this->add_contradiction();
		$this->log_in_as( 'author' );
		$answer = json_encode( $this->call( 'POST', "/posts/$this->post/draft-ledger", array( 'body' => $this->desk->copy_of( $this->post )->body ) )->get_data() );
		$this->assertStringContainsString( 'The source says 5.', $answer );
		$this->assertStringNotContainsString( 'Off the record', $answer );
	}

	public function test_a_source_is_in_no_page_feed_export_or_media_library(): void {
		$this->edit( $this->post, array( 'post_title' => self::RIGHT ) );
		$this->upload( self::SECRET );
		$this->log_in_as( 'administrator' );
		$this->assertSame( 'publish', $this->publish( $this->post ) );
		$browser = new Browser();
		foreach ( array( "/?p=$this->post", '/?feed=rss2', "/?rest_route=/wp/v2/posts/$this->post&context=edit&_embed", '/wp-admin/export.php?download=true&content=all' ) as $path ) {
			$page = $browser->get( site_url( $path ) );
			$this->assertStringContainsString( self::RIGHT, $page, $path );
			$this->assertStringNotContainsString( 'Off the record', $page, $path );
		}
		$this->assertSame( array(), get_attached_media( '', $this->post ) );
	}

	public function test_deleting_a_post_deletes_its_sources(): void {
		$this->paste();
		wp_trash_post( $this->post );
		$this->assertCount( 1, ( new Sources() )->of( $this->post ) );
		wp_delete_post( $this->post, true );
		$this->assertSame( array(), ( new Sources() )->of( $this->post ) );
	}

	public function test_a_post_can_be_deleted_when_the_table_of_sources_is_gone(): void {
		$this->filter( 'query', fn ( $sql ) => str_replace( 'honest_headlines_sources', 'honest_headlines_lost', $sql ) );
		$was_quiet = $GLOBALS['wpdb']->suppress_errors();
		wp_delete_post( $this->post, true );
		$GLOBALS['wpdb']->suppress_errors( $was_quiet );
		$this->assertNull( get_post( $this->post ) );
		$this->assertStringContainsString( 'The database refused', file_get_contents( WP_DEBUG_LOG ) );
		file_put_contents( WP_DEBUG_LOG, '' );
	}

	public function test_a_refusal_names_its_cause_and_stores_nothing(): void {
		$this->assert_error( 'honest_headlines_too_large', 413, $this->upload( '', UPLOAD_ERR_INI_SIZE ) );
		$this->assert_error( 'honest_headlines_invalid_input', 400, $this->upload( '', UPLOAD_ERR_PARTIAL ) );
		$this->assert_error( 'honest_headlines_invalid_input', 400, $this->call( 'POST', "/posts/$this->post/sources" ) );

		$this->server->answer_json( 'read', self::failure( 'scanned_file', 'It is a scan.' ), 422 );
		$refusal = $this->upload( '%PDF-' );
		$this->assert_error( 'honest_headlines_scanned_file', 422, $refusal );
		$this->assertSame( 'It is a scan.', $refusal->get_data()['message'] );
		$this->assertSame( array(), $this->ledger()['sources'] );
	}

	public function test_a_post_takes_no_more_text_than_the_server_will(): void {
		$this->server->answer_json( 'read', array( 'format' => 'text' ) + array( 'text' => str_repeat( '字', 700000 ) ) );
		$this->paste();
		$this->paste();
		$this->assert_error( 'honest_headlines_too_many_sources', 413, $this->paste() );
		$this->assertCount( 2, $this->ledger()['sources'] );
	}

	private function upload( string $bytes, int $error = UPLOAD_ERR_OK ): WP_REST_Response {
		$handle = tmpfile();
		fwrite( $handle, $bytes );
		$request = new WP_REST_Request( 'POST', "/honest-headlines/v1/posts/$this->post/sources" );
		$request->set_file_params(
			array(
				'file' => array(
					'name'     => 'a<b>.csv',
					'tmp_name' => stream_get_meta_data( $handle )['uri'],
					'size'     => strlen( $bytes ),
					'error'    => $error,
				),
			)
		);
		return rest_do_request( $request );
	}
}
