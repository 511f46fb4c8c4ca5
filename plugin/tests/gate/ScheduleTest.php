<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

final class ScheduleTest extends Gate_Test_Case {
	public function test_a_flagged_post_cannot_be_scheduled_and_keeps_its_date(): void {
		$fields = self::tomorrow();
		$post   = $this->story( self::WRONG, $fields );
		$this->assert_post( 'draft', self::WRONG, $post );
		$this->assertSame( $fields['post_date_gmt'], get_post( $post )->post_date_gmt );
		$this->assertFalse( wp_next_scheduled( 'publish_future_post', array( $post ) ) );
	}

	public function test_a_clean_post_goes_out_on_time(): void {
		$post = $this->story( self::RIGHT, self::tomorrow() );
		$this->assertSame( 'publish', $this->go_out( $post ) );
		$this->assertSame( array( array( 'scheduled', 'published' ), array() ), array( $this->events( $post ), $this->mail ) );
	}

	public function test_a_flagged_edit_is_held_and_the_post_stays_scheduled(): void {
		$post = $this->story( self::RIGHT, self::tomorrow() );
		$this->assert_error( 'honest_headlines_edit_held', 409, $this->rest_save( $post, array( 'title' => self::WRONG ) ) );
		$this->assert_post( 'future', self::RIGHT, $post );
		$this->assertNotFalse( wp_next_scheduled( 'publish_future_post', array( $post ) ) );
		$this->assertSame( self::WRONG, $this->desk->copy_of( $post )->headline );
	}

	public function test_a_later_date_is_saved_even_when_the_edit_is_held(): void {
		$post  = $this->story( self::RIGHT, self::tomorrow() );
		$later = time() + WEEK_IN_SECONDS;
		$this->edit( $post, array( 'post_title' => self::WRONG ) + array_fill_keys( array( 'post_date', 'post_date_gmt' ), gmdate( 'Y-m-d H:i:s', $later ) ) );
		$this->assert_post( 'future', self::RIGHT, $post );
		$this->assertSame( $later, wp_next_scheduled( 'publish_future_post', array( $post ) ) );
	}

	public function test_a_post_that_was_corrected_during_its_last_check_goes_out(): void {
		$post = $this->from_before( self::WRONG, self::tomorrow() );
		$this->change_during_check( $post, array( 'post_title' => self::RIGHT ) );
		$this->assertSame( array( 'publish', array() ), array( $this->go_out( $post ), $this->mail ) );
	}

	public function test_a_post_that_was_marked_wrong_meanwhile_is_held_and_its_author_and_the_desk_are_told(): void {
		$this->log_in_as( 'editor' );
		$content = self::BODY . '<iframe src="/map"></iframe>';
		$author  = array(
			'post_content' => $content,
			'post_author'  => username_exists( 'author' ),
		);
		$post    = $this->story( self::RIGHT, $author + self::tomorrow() );
		$this->decide( $post, '14', 'wrong' );
		$this->log_in_as( 'subscriber' );
		$this->mail = array();

		$this->assertSame( 'pending', $this->go_out( $post ) );
		$this->assertSame( $content, get_post( $post )->post_content );
		$this->assertSame( array( 'scheduled', 'wrong', 'held' ), $this->events( $post ) );
		$told = array_count_values( array_column( $this->mail, 'to' ) );
		$this->assertSame( array( 1, 1, 1 ), array( $told['author@example.com'], $told['fact-checker@example.com'], $told['editor@example.com'] ) );
		$this->assertArrayNotHasKey( 'subscriber@example.com', $told );
		$this->assertStringContainsString( 'Held, not published: ' . self::RIGHT, $this->mail[0]['subject'] );
		$this->assertStringContainsString( 'A checker marked it wrong.', $this->mail[0]['message'] );
	}

	public function test_a_plugin_that_publishes_missed_schedules_meets_the_same_gate(): void {
		$post = $this->from_before( self::WRONG, self::tomorrow() );
		$this->make_due( $post );
		wp_publish_post( $post );
		$this->assert_post( 'pending', self::WRONG, $post );
		$this->assertContains( 'author@example.com', array_column( $this->mail, 'to' ) );
	}

	public function test_bringing_a_flagged_post_forward_leaves_it_scheduled(): void {
		$post = $this->from_before( self::WRONG, self::tomorrow() );
		$now  = array_fill_keys( array( 'post_date', 'post_date_gmt' ), gmdate( 'Y-m-d H:i:s' ) );
		$this->edit( $post, $now + array( 'post_status' => 'publish' ) );
		wp_publish_post( $post );
		$this->assert_post( 'future', self::WRONG, $post );
		$this->assertGreaterThan( $now['post_date_gmt'], get_post( $post )->post_date_gmt );
		$this->assertSame( array( 'held', 'held' ), $this->events( $post ) );
	}

	public function test_an_override_given_at_scheduling_lasts_until_the_post_goes_out(): void {
		$post = $this->story( self::WRONG );
		$this->override( $post );
		$this->edit( $post, self::tomorrow() );
		$this->assertSame( 'publish', $this->go_out( $post ) );
	}

	public function test_with_the_server_down_a_scheduled_post_follows_the_setting(): void {
		$this->server->stop();
		$this->assertSame( 'publish', $this->go_out( $this->story( self::RIGHT, self::tomorrow() ) ) );

		$post = $this->story( self::RIGHT, self::tomorrow() );
		$this->require_sign_off( array( 'when_unchecked' => 'hold' ) );
		$this->assertSame( 'pending', $this->go_out( $post ) );
		$this->assertStringContainsString( 'Not checked.', $this->mail[0]['message'] );
	}
}
