<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Gate\Gate_Page;
use HonestHeadlines\Gate\Held_Edit_Actions;
use WP_REST_Request;

final class LivePostTest extends Gate_Test_Case {
	public function test_a_held_edit_keeps_every_character_and_changes_none_of_the_post(): void {
		$this->log_in_as( 'editor' );
		$post   = $this->live( self::RIGHT, array( 'post_excerpt' => 'It\\\\\'s "so" \\\\ bad' ) );
		$before = get_post( $post )->to_array();
		$words  = array(
			'post_title'   => self::WRONG,
			'post_content' => self::BODY . '<p>C:\\new "图书馆" 📚 %s 100%</p>',
			'post_excerpt' => "It's \\u0041",
		);
		$this->edit( $post, $words );
		$this->assertSame( $before, get_post( $post )->to_array() );
		$held = $this->desk->manuscript_of( $post );
		$this->assertSame( array_values( $words ), array( $held->title, $held->content, $held->excerpt ) );
	}

	public function test_a_refused_edit_cannot_unpublish_by_its_date(): void {
		$post = $this->live();
		$this->edit( $post, array( 'post_title' => self::WRONG ) + self::tomorrow() );
		$this->assert_edit_held( $post );
	}

	public function test_a_refused_edit_does_not_undo_a_correction_made_during_its_check(): void {
		$post = $this->live( 'Libraries to close' );
		$this->change_during_check( $post, array( 'post_title' => self::RIGHT ) );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$this->assert_edit_held( $post );
	}

	public function test_a_refused_edit_does_not_put_back_a_post_that_was_taken_down_during_its_check(): void {
		$post = $this->live();
		$this->change_during_check( $post, array( 'post_status' => 'draft' ) );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$this->assert_post( 'draft', self::WRONG, $post );
	}

	public function test_embeds_and_footnotes_wait_with_a_held_edit_and_go_out_with_it(): void {
		$post    = $this->live();
		$content = self::BODY . '<iframe src="/map"></iframe>';
		$meta    = array( 'footnotes' => '[{"id":"a","content":"New."}]' );
		$this->log_in_as( 'editor' );
		$this->rest_save( $post, compact( 'content', 'meta' ) + array( 'title' => self::WRONG ) );
		$this->assertSame( '', get_post_meta( $post, 'footnotes', true ) );

		$this->decide( $post, '41' );
		$this->log_in_as( 'author' );
		( new Held_Edit_Actions( $this->desk ) )->apply( $post, $this->desk->held_edits->of( $post )[0]['id'] );
		$this->assertSame( array( $content, $meta['footnotes'] ), array( get_post( $post )->post_content, get_post_meta( $post, 'footnotes', true ) ) );
	}

	public function test_a_held_edit_carries_nothing_that_its_writer_may_not_write(): void {
		$post = $this->live();
		$meta = array(
			'footnotes'       => '[{"content":"<script>a()</script>","id":"a"}]',
			'rank_math_title' => '%customfield(_private)%',
			'_private'        => 'mine',
		);
		$this->rest_save( $post, compact( 'meta' ) + array_fill_keys( array( 'title', 'content' ), '<script>a()</script>Shocking' ) );
		$held = $this->desk->manuscript_of( $post );
		$this->assertSame( array( 'rank_math_title', 'footnotes' ), array_keys( $held->meta ) );
		$this->assertStringNotContainsString( '<script', json_encode( $held ) );
	}

	public function test_a_held_restore_leaves_the_live_footnotes(): void {
		$post = $this->story( 'A start' );
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$revision = array_key_first( wp_get_post_revisions( $post ) );
		$this->edit( $post, array( 'post_title' => self::RIGHT ) );
		$this->publish( $post );
		update_post_meta( $post, 'footnotes', '[]' );
		wp_restore_post_revision( $revision );
		$this->assertSame( '[]', get_post_meta( $post, 'footnotes', true ) );

		$this->decide( $post, '41' );
		wp_restore_post_revision( $revision );
		$this->assertSame( '', get_post_meta( $post, 'footnotes', true ) );
	}

	public function test_a_checker_can_correct_a_live_post_and_cannot_publish_a_draft(): void {
		$posts = array( $this->live(), $this->story( self::RIGHT ) );
		$this->log_in_as( 'fact-checker' );
		$offers_save = fn ( $post ) => isset( rest_do_request( new WP_REST_Request( 'GET', "/wp/v2/posts/$post" ) )->get_links()['https://api.w.org/action-publish'] );
		$this->assertSame( array( true, false ), array_map( $offers_save, $posts ) );
		$fields      = array(
			'title'  => '14 shut',
			'status' => 'publish',
		);
		$this->assertSame( array( 200, 403 ), array_map( fn ( $post ) => $this->rest_save( $post, $fields )->get_status(), $posts ) );
	}

	public function test_a_held_edit_goes_out_once_it_is_signed_off(): void {
		$post = $this->live();
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$browser = new Browser();
		$page    = $browser->get( Gate_Page::url( $post ) );
		$this->assertStringContainsString( 'The article does not say 41.', $page );
		$this->assertStringNotContainsString( 'Apply this edit', $page );
		$this->assertStringContainsString( 'held for the fact-check desk', $browser->press( $page, 'Discard this edit', array( 'task' => 'apply' ) ) );
		$this->assertStringContainsString( 'not allowed to override', $browser->press( $page, 'Discard this edit', array( 'task' => 'override' ) ) );
		$this->assert_edit_held( $post );

		$this->decide( $post, '41' );
		$browser->press( $browser->get( Gate_Page::url( $post ) ), 'Apply this edit' );
		$this->assert_post( 'publish', self::WRONG, $post );
		$this->assertSame( array(), $this->desk->held_edits->of( $post ) );
	}

	public function test_an_editor_can_override_on_the_gates_page_and_markup_there_is_text(): void {
		$this->log_in_as( 'editor' );
		$post = $this->live( '&lt;img src=x&gt; cuts' );
		$this->edit( $post, array( 'post_title' => 'Shocking &lt;script&gt;a()&lt;/script&gt; </textarea><i>cuts</i>' ) );
		$browser = new Browser();
		$browser->press( $browser->get( Gate_Page::url( $post ) ), 'Override', array( 'reason' => '<u>True</u> &amp; sure' ) );
		$page = $browser->get( Gate_Page::url( $post ) );
		$this->assertStringContainsString( 'Apply this edit', $page );
		$this->assertStringContainsString( '&lt;u&gt;True&lt;/u&gt; &amp;amp; sure', $page );
		$this->assertDoesNotMatchRegularExpression( '#<img src=x|<script>a\(|<i>cuts|<u>True#', $page );
	}

	public function test_discarding_a_held_edit_takes_the_post_out_of_the_queue(): void {
		$post = $this->live();
		$this->edit( $post, array( 'post_title' => self::WRONG ) );
		$browser = new Browser();
		$page    = $browser->get( Gate_Page::url( $post ) );
		$browser->press( $page, 'Discard this edit', array( '_wpnonce' => 'stale' ) );
		$this->assert_edit_held( $post );
		$browser->press( $page, 'Discard this edit' );
		$this->assertSame( array( 'clear', array() ), array( $this->desk->index->state_of( $post ), $this->desk->held_edits->of( $post ) ) );
	}

	public function test_the_gates_page_is_closed_to_those_who_cannot_edit_the_post(): void {
		$post = $this->live();
		$this->log_in_as( 'contributor' );
		$browser = new Browser();
		foreach ( array( $post, 0, 999999 ) as $id ) {
			$browser->get( Gate_Page::url( $id ) );
			$this->assertSame( 403, $browser->status );
		}
	}

	public function test_two_peoples_held_edits_are_both_kept_even_after_a_third_goes_out(): void {
		$post = $this->live();
		foreach ( array( 'author', 'editor', 'editor' ) as $role ) {
			$this->log_in_as( $role );
			$this->edit( $post, array( 'post_title' => "41 shut, says the $role" ) );
		}
		$this->edit( $post, array( 'post_title' => '14 shut' ) );
		$this->assertSame( array( '41 shut, says the editor', '41 shut, says the author' ), array_column( array_column( $this->desk->held_edits->of( $post ), 'manuscript' ), 'title' ) );
		$this->assertSame( '14 shut', $this->desk->copy_of( $post )->headline );
	}

	public function test_mistakes_that_are_live_can_be_corrected_one_at_a_time_and_none_can_be_added(): void {
		$post = $this->from_before( '41 libraries shut to save 30 million', array( 'post_status' => 'publish' ) );
		$this->edit( $post, array( 'post_title' => '14 libraries shut to save 30 million' ) );
		$this->edit( $post, array( 'post_title' => '14 libraries shut to save 31 million' ) );
		$this->assert_post( 'publish', '14 libraries shut to save 30 million', $post );
	}

	public function test_a_change_that_leaves_the_words_alone_needs_no_server(): void {
		$this->require_sign_off( array( 'when_unchecked' => 'hold' ) );
		$post = $this->from_before( self::WRONG, array( 'post_status' => 'publish' ) );
		$this->edit( $post, array( 'post_title' => '<em>' . self::WRONG . '</em>' ) );
		$this->assert_post( 'publish', '<em>' . self::WRONG . '</em>', $post );
		$this->assertSame( array(), $this->server->requests() );
	}
}
