<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Gate\Gate_Page;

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
