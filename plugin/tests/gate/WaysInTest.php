<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Gate\Admin_Refusals;
use HonestHeadlines\Gate\Outcomes;
use IXR_Error;
use wp_xmlrpc_server;

/** Every way of putting a headline before readers is tried with a wrong one and a right one, on a draft and on a live post. */
final class WaysInTest extends Gate_Test_Case {
	private const TOLD = 'eld for the fact-check desk';

	protected function setUp(): void {
		parent::setUp();
		$this->log_in_as( 'editor' );
	}

	/** @dataProvider ways */
	public function test_a_flagged_draft_is_saved_and_not_published( string $way, bool $tells ): void {
		$post   = $this->story( 'A start' );
		$answer = $this->$way( $post, self::WRONG );
		$this->assert_post( 'draft', self::WRONG, $post );
		$this->assertSame( $tells, str_contains( $answer, self::TOLD ) );
		$this->assertStringNotContainsString( 'Post published', strip_tags( preg_replace( '#<script.*?</script>#s', '', $answer ) ) );

		$this->assertStringNotContainsString( self::TOLD, $this->$way( $post, self::RIGHT ) );
		$this->assert_post( 'publish', self::RIGHT, $post );
		$this->assertSame( array( 'held', 'published' ), $this->events( $post ) );
	}

	public static function ways(): array {
		return self::ways_to_edit() + array(
			'bulk edit'       => array( 'bulk_edit', true ),
			'mt.publishPost'  => array( 'movable_type', true ),
			'wp_publish_post' => array( 'wp_publish_post', false ),
		);
	}

	/** @dataProvider ways_to_edit */
	public function test_a_flagged_edit_is_kept_and_the_post_stays_live( string $way, bool $tells ): void {
		$post = $this->live();
		$this->assertSame( $tells, str_contains( $this->$way( $post, self::WRONG ), self::TOLD ) );
		$this->assert_edit_held( $post );

		$this->$way( $post, 'Libraries: 14 to close' );
		$this->assert_post( 'publish', 'Libraries: 14 to close', $post );
		$this->assertSame( array(), $this->open_findings( $post ) );
		$this->assertSame( array( 'published', 'edit_held', 'edited' ), $this->events( $post ) );
	}

	public static function ways_to_edit(): array {
		return array(
			'wp_update_post'      => array( 'wp_update_post', false ),
			'REST'                => array( 'rest', true ),
			'REST, in a batch'    => array( 'rest_batch', true ),
			'the classic editor'  => array( 'classic_editor', true ),
			'Quick Edit'          => array( 'quick_edit', true ),
			'wp.editPost'         => array( 'xml_rpc', true ),
			'metaWeblog.editPost' => array( 'meta_weblog', true ),
		);
	}

	public function test_a_new_post_is_kept_as_a_draft_however_it_is_sent(): void {
		$words = array(
			'post_title'   => self::WRONG,
			'post_content' => self::BODY,
			'post_status'  => 'publish',
		);
		$rest  = $this->rest_save( null, array_combine( array( 'title', 'content', 'status' ), $words ) );
		$this->assert_error( 'honest_headlines_held', 409, $rest );
		preg_match( '/post=(\d+)/', $this->call_xml_rpc( 'wp.newPost', array( 1, 'editor', 'secret', $words ) ), $link );

		foreach ( array( wp_insert_post( $words ), $rest->get_data()['data']['post_id'], (int) $link[1] ) as $post ) {
			$this->assert_post( 'draft', self::WRONG, $post );
			$this->assertSame( array( self::BODY, '', '0000-00-00 00:00:00' ), array( get_post( $post )->post_content, get_post( $post )->post_name, get_post( $post )->post_date_gmt ) );
			$this->assertSame( array( 'number headline 41' ), $this->open_findings( $post ) );
		}
	}

	public function test_restoring_a_flagged_revision_is_held(): void {
		$post = $this->story( 'A start' );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$revision = array_key_first( wp_get_post_revisions( $post ) );
		$this->wp_update_post( $post, self::RIGHT );

		$browser = new Browser();
		$page    = $browser->get( admin_url( "revision.php?action=restore&revision=$revision&_wpnonce=" . wp_create_nonce( "restore-post_$revision" ) ) );
		$this->assertStringContainsString( self::TOLD, $page );
		$this->assert_edit_held( $post );
		$this->assertStringContainsString( self::TOLD, $this->call_xml_rpc( 'wp.restoreRevision', array( 1, 'editor', 'secret', $revision ) ) );
		$this->assert_edit_held( $post );
	}

	public function test_a_bulk_edit_publishes_the_clean_posts_and_counts_only_them(): void {
		$posts = array( $this->story( self::WRONG ), $this->story( self::RIGHT ) );
		$this->assertStringContainsString( '1 post updated', $this->bulk_publish( $posts ) );
		$this->assertSame( array( 'draft', 'publish' ), array_map( 'get_post_status', $posts ) );
	}

	public function test_a_bulk_edit_warns_where_the_gate_only_warns(): void {
		$this->configure( array() );
		$post = $this->story( self::WRONG );
		$this->assertStringContainsString( 'Saved with open findings', $this->bulk_publish( array( $post ) ) );
		$this->assert_post( 'publish', self::WRONG, $post );
	}

	public function test_a_redirect_with_nothing_to_tell_is_left_as_it_is(): void {
		$address = admin_url( 'admin.php?openid.mode=a%20b&x=&x=' );
		set_current_screen( 'edit-post' );
		$marked = ( new Admin_Refusals( new Outcomes( $this->desk ) ) )->mark_redirect( $address );
		unset( $GLOBALS['current_screen'] );
		$this->assertSame( $address, $marked );
	}

	public function test_an_autosave_cannot_publish(): void {
		$post    = $this->story( self::WRONG );
		$browser = new Browser();
		$browser->submit( rest_url( "wp/v2/posts/$post/autosaves" ), array( 'status' => 'publish' ) );
		$this->assert_post( 'draft', self::WRONG, $post );
	}

	public function test_no_plugin_hears_that_a_held_post_was_published(): void {
		$heard = array();
		foreach ( array( 'transition_post_status', 'draft_to_publish', 'publish_post' ) as $hook ) {
			$this->filter(
				$hook,
				function ( $status ) use ( &$heard, $hook ) {
					$heard[] = in_array( $status, array( 'draft', 'inherit' ), true ) ? null : $hook;
				}
			);
		}
		wp_publish_post( $this->story( self::WRONG ) );
		$this->assertSame( array(), array_filter( $heard ) );
		wp_publish_post( $this->story( self::RIGHT ) );
		$this->assertSame( array( 'transition_post_status', 'draft_to_publish', 'publish_post' ), array_values( array_filter( $heard ) ) );

		$second = $this->story( self::WRONG );
		wp_publish_post( $second );
		$this->assert_post( 'draft', self::WRONG, $second );
	}

	/** @dataProvider detours */
	public function test_a_detour_through_another_status_leads_back_to_the_gate( string $status ): void {
		$post = $this->live();
		$this->edit( $post, array( 'post_status' => $status ) );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$this->assert_post( $status, self::WRONG, $post );
		$this->assertSame( 'trash' === $status ? 'draft' : $status, $this->publish( $post ) );
	}

	public static function detours(): array {
		return array( array( 'draft' ), array( 'pending' ), array( 'private' ), array( 'trash' ) );
	}

	public function test_a_plugins_own_public_status_is_gated(): void {
		register_post_status( 'featured', array( 'public' => true ) );
		$post = $this->story( self::WRONG, array( 'post_status' => 'featured' ) );
		unset( $GLOBALS['wp_post_statuses']['featured'] );
		$this->assert_post( 'draft', self::WRONG, $post );
	}

	public function test_a_headline_that_another_plugin_rewrites_is_judged_as_rewritten(): void {
		$this->filter( 'wp_insert_post_data', fn ( $data ) => array( 'post_title' => self::WRONG ) + $data );
		$this->assert_post( 'draft', self::WRONG, $this->live() );
	}

	private function wp_update_post( int $post, string $title ): string {
		$this->edit( $post, self::words( $title ) );
		return '';
	}

	private function wp_publish_post( int $post, string $title ): string {
		$this->edit( $post, array( 'post_title' => $title ) );
		wp_publish_post( $post );
		return '';
	}

	private function rest( int $post, string $title ): string {
		return $this->rest_save( $post, compact( 'title' ) + array( 'status' => 'publish' ) )->get_data()['message'] ?? '';
	}

	private function rest_batch( int $post, string $title ): string {
		$request = array(
			'path' => "/wp/v2/posts/$post",
			'body' => compact( 'title' ) + array( 'status' => 'publish' ),
		);
		return ( new Browser() )->submit( rest_url( 'batch/v1' ), array( 'requests' => array( $request ) ) );
	}

	private function classic_editor( int $post, string $title ): string {
		$browser = new Browser();
		$fields  = array(
			'action'   => 'editpost',
			'post_ID'  => $post,
			'content'  => self::BODY,
			'publish'  => 'Publish',
			'_wpnonce' => wp_create_nonce( "update-post_$post" ),
		);
		return $browser->submit( admin_url( 'post.php' ), $fields + self::words( $title ) );
	}

	private function quick_edit( int $post, string $title ): string {
		$browser = new Browser();
		$fields  = array(
			'action'       => 'inline-save',
			'post_ID'      => $post,
			'post_type'    => 'post',
			'post_title'   => $title,
			'_status'      => 'publish',
			'screen'       => 'edit-post',
			'post_view'    => 'list',
			'_inline_edit' => wp_create_nonce( 'inlineeditnonce' ),
		);
		return $browser->submit( admin_url( 'admin-ajax.php' ), $fields );
	}

	private function bulk_edit( int $post, string $title ): string {
		$this->edit( $post, array( 'post_title' => $title ) );
		return $this->bulk_publish( array( $post ) );
	}

	private function bulk_publish( array $posts ): string {
		$browser = new Browser();
		$fields  = array(
			'action'           => 'edit',
			'bulk_edit'        => 'Update',
			'post'             => $posts,
			'post_type'        => 'post',
			'_status'          => 'publish',
			'_wpnonce'         => wp_create_nonce( 'bulk-posts' ),
			'_wp_http_referer' => '/wp-admin/edit.php?paged=1',
		);
		return $browser->get( admin_url( 'edit.php?' . http_build_query( $fields ) ) );
	}

	private function xml_rpc( int $post, string $title ): string {
		return $this->call_xml_rpc( 'wp.editPost', array( 1, 'editor', 'secret', $post, self::words( $title ) ) );
	}

	private function meta_weblog( int $post, string $title ): string {
		return $this->call_xml_rpc( 'metaWeblog.editPost', array( $post, 'editor', 'secret', compact( 'title' ), true ) );
	}

	private function movable_type( int $post, string $title ): string {
		$this->edit( $post, array( 'post_title' => $title ) );
		return $this->call_xml_rpc( 'mt.publishPost', array( $post, 'editor', 'secret' ) );
	}

	/** Returns the fault's message, if there is one. */
	private function call_xml_rpc( string $method, array $args ): string {
		require_once ABSPATH . WPINC . '/class-IXR.php';
		require_once ABSPATH . WPINC . '/class-wp-xmlrpc-server.php';
		$this->filter( 'authenticate', fn () => wp_get_current_user() );
		$server                      = new wp_xmlrpc_server();
		$server->callbacks           = $server->methods;
		$GLOBALS['wp_xmlrpc_server'] = $server;
		$result                      = $server->call( $method, $args );
		return $result instanceof IXR_Error ? $result->message : '';
	}

	private static function words( string $title ): array {
		return array(
			'post_title'  => $title,
			'post_status' => 'publish',
		);
	}
}
