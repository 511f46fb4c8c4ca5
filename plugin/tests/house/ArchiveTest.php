<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\House\Archive_Controller;
use HonestHeadlines\House\Training_Client;

final class ArchiveTest extends House_Test_Case {
	private const POSTS = array( 'types' => array( 'post' ) );

	protected function setUp(): void {
		parent::setUp();
		// With no type enabled, publishing calls no server.
		$this->configure( array( 'post_types' => array() ) );
		$this->log_in_as( 'administrator' );
	}

	public function test_a_post_goes_as_the_text_that_the_editor_checks(): void {
		$id = $this->published( 'Fish &amp; <em>chips</em> 渡輪', array( 'post_date' => '2001-02-03 04:05:06' ) );

		$expected = array(
			'id'       => $id,
			'headline' => 'Fish & chips 渡輪',
			'body'     => 'The city will close 14 libraries. It saves 3 million.',
			'asides'   => array(),
			'date'     => '2001-02-03T04:05:06',
			'sections' => array(),
		);
		$this->assertSame( array( $expected ), $this->upload_rows( 'posts', $this->post, self::POSTS ) );
	}

	public function test_a_subheading_goes_as_an_aside(): void {
		$this->published( 'Ferry', array( 'post_content' => '<!-- wp:heading --><h2>Last trip</h2><!-- /wp:heading --><!-- wp:paragraph --><p>It sails on Monday.</p><!-- /wp:paragraph -->' ) );
		list( $row ) = $this->upload_rows( 'posts', $this->post, self::POSTS );
		$this->assertSame( array( array( 0, 9 ) ), array_map( 'array_values', $row['asides'] ) );
	}

	public function test_only_what_any_reader_can_open_is_sent_and_the_rest_is_counted(): void {
		register_post_type( 'memo', array_fill_keys( array( 'show_ui', 'show_in_rest' ), true ) );
		$day = array( 'post_date' => '2002-01-01 12:00:00' );
		$this->published( 'Open', $day );
		$this->published( 'Locked', $day + array( 'post_password' => 'secret' ) );
		$this->published( 'Memo', $day + array( 'post_type' => 'memo' ) );
		foreach ( array( 'private', 'draft', 'pending', 'trash' ) as $post_status ) {
			$this->published( $post_status, $day + compact( 'post_status' ) );
		}
		$choice = array(
			'types' => array( 'post', 'memo', "x') OR ('1'='1" ),
			'from'  => '2002-01-01',
			'to'    => '2002-01-01',
		);
		$counts = $this->call( 'GET', '/training/archive', $choice )->get_data();
		$sent   = $this->headlines( $choice );
		unregister_post_type( 'memo' );
		$this->assertSame( array( 1, 2, array( 'Open' ) ), array( $counts['posts'], $counts['withheld'], $sent ) );
	}

	public function test_posts_are_chosen_by_type_section_and_day(): void {
		$sport  = wp_create_category( uniqid( 'Sport' ) );
		$rowing = wp_create_category( uniqid( 'Rowing' ), $sport );
		$this->published( 'Rowing', array( 'post_category' => array( $rowing ) ) );
		$this->published( 'Page', array( 'post_type' => 'page' ) );
		$this->published( 'Late', array( 'post_date' => '2003-05-31 23:59:59' ) );
		$this->published( 'Early', array( 'post_date' => '2003-06-01 00:00:00' ) );

		$this->assertSame( array( 'Page' ), $this->headlines( array( 'types' => array( 'page' ) ) ) );
		$this->assertSame( array( 'Rowing' ), $this->headlines( self::POSTS + array( 'sections' => array( $sport ) ) ) );
		$this->assertSame( array( 'Late' ), $this->headlines( self::POSTS + array( 'to' => '2003-05-31' ) ) );
		$this->assertSame( array( 'Rowing', 'Early' ), $this->headlines( self::POSTS + array( 'from' => '2003-06-01' ) ) );
		$this->assertSame( array(), $this->headlines( array() ) );
		$this->assert_error( 'rest_invalid_param', 400, $this->call( 'GET', '/training/archive', array( 'from' => 'June' ) ) );
	}

	public function test_a_post_names_the_chosen_sections_that_hold_it(): void {
		$name   = uniqid( 'Food &amp; drink' );
		$food   = wp_create_category( $name );
		$chosen = array( $food, wp_create_category( 'Fish', $food ), wp_create_category( 'Tea', $food ) );
		$this->published( 'Cod', array( 'post_category' => array( $chosen[1] ) ) );
		list( $row ) = $this->upload_rows( 'posts', $this->post, self::POSTS + array( 'sections' => $chosen ) );
		$this->assertSame( array( $name, "$name › Fish" ), $row['sections'] );
	}

	public function test_a_large_archive_goes_whole_in_small_pieces(): void {
		$ids = array( $this->published( 'Long', array( 'post_content' => str_repeat( 'Words go on and on. ', 50000 ) ) ) );
		while ( count( $ids ) <= Archive_Controller::BATCH ) {
			$ids[] = $this->published( 'Short' );
		}
		$sent = array_column( $this->upload_rows( 'posts', $this->post, self::POSTS ), 'id' );
		// Other tests walk through every published post.
		$GLOBALS['wpdb']->query( "DELETE FROM {$GLOBALS['wpdb']->posts} WHERE ID > $this->post" );

		$sizes = array_map( 'strlen', array_column( $this->training_requests(), 'body' ) );
		$this->assertSame( array( $ids, 3, Training_Client::PIECE_BYTES ), array( $sent, count( $sizes ), max( $sizes ) ) );
	}

	private function published( string $title, array $fields = array() ): int {
		return $this->story( $title, $fields + array( 'post_status' => 'publish' ) );
	}

	private function headlines( array $choice ): array {
		return array_column( $this->upload_rows( 'posts', $this->post, $choice ), 'headline' );
	}
}
