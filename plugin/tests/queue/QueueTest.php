<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Ledger\Ledger_Page;
use HonestHeadlines\Queue\Assignments;
use HonestHeadlines\Queue\Queue_Filter;
use HonestHeadlines\Queue\Queue_Page;
use HonestHeadlines\Queue\Queue_Query;

final class QueueTest extends Desk_Test_Case {
	protected function setUp(): void {
		parent::setUp();
		$this->desk->index->reviews->write( 'DELETE FROM %i' );
	}

	private function checked( string $title, array $fields = array() ): int {
		$post = $this->story( $title, $fields );
		$this->desk->check( $post );
		return $post;
	}

	private function listed( array $query = array() ): array {
		$queue  = new Queue_Query( $this->desk, new Assignments() );
		$filter = new Queue_Filter( $query );
		$ids    = array_map( 'intval', array_column( $queue->rows( $filter, 0, 100 ), 'post_id' ) );
		$this->assertSame( count( $ids ), $queue->counts( $filter )[ $filter->view ] );
		sort( $ids );
		return $ids;
	}

	public function test_each_filter_narrows_the_queue(): void {
		$author = get_current_user_id();
		$news   = wp_create_category( uniqid() );
		$local  = wp_create_category( uniqid(), $news );
		$number = $this->checked( self::WRONG, array( 'post_category' => array( $local ) ) );
		$clear  = $this->checked( self::RIGHT );
		$editor = $this->log_in_as( 'editor' );
		$teaser = $this->checked(
			'Books & 14% of what?',
			array(
				'post_status' => 'publish',
				'post_date'   => '2020-02-29 23:00:00',
			)
		);
		wp_trash_post( $this->checked( self::WRONG ) );
		$waiting = $this->story( self::WRONG );
		( new Assignments() )->set( $clear, $editor );

		$this->assertSame( array( $number, $teaser ), $this->listed() );
		foreach ( array(
			"author=$author"            => array( $number ),
			"section=$news"             => array( $number ),
			'kind=teaser'               => array( $teaser ),
			'status=publish'            => array( $teaser ),
			'month=2020-02'             => array( $teaser ),
			's=s+%26+14%25'             => array( $teaser ),
			's=_'                       => array(),
			'kind=teaser&status=draft'  => array(),
			'view=clear'                => array( $clear ),
			'view=mine'                 => array( $clear ),
			'view=waiting'              => array( $waiting ),
			"view[]=x&kind='&order=1;2" => array( $number, $teaser ),
		) as $address => $posts ) {
			parse_str( $address, $query );
			$this->assertSame( $posts, $this->listed( $query ), $address );
		}
	}

	public function test_a_post_leaves_when_its_findings_are_settled_and_not_when_it_is_saved(): void {
		$post = $this->checked( self::WRONG );
		$this->edit( $post, array( 'post_excerpt' => 'Soon.' ) );
		$this->assertSame( array( $post ), $this->listed() );
		$this->decide( $post, '41' );
		$this->assertSame( array(), $this->listed() );
	}

	public function test_a_post_stays_until_its_held_edit_is_applied(): void {
		$post = $this->checked( self::WRONG, array( 'post_status' => 'publish' ) );
		$this->desk->held_edits->add( new Manuscript( $post, self::RIGHT, self::BODY, '', array() ) );
		$this->assertSame( 'clear', $this->desk->check( $post )->state() );
		$this->assertSame( array( array( $post ), array() ), array( $this->listed(), $this->listed( array( 'view' => 'clear' ) ) ) );
	}

	public function test_a_post_that_could_not_be_checked_is_not_listed_as_clear(): void {
		$this->server->stop();
		$post = $this->checked( self::RIGHT );
		$this->assertSame( array( array( $post ), array() ), array( $this->listed( array( 'view' => 'unchecked' ) ), $this->listed( array( 'view' => 'clear' ) ) ) );
	}

	public function test_the_queue_holds_only_what_the_user_may_edit(): void {
		$own = $this->checked( self::WRONG );
		$this->log_in_as( 'editor' );
		$this->checked( self::WRONG );
		$this->log_in_as( 'author' );
		$this->assertSame( array( $own ), $this->listed() );
		$this->configure( array( 'post_types' => array( 'page' ) ) );
		$this->assertSame( array(), $this->listed() );
	}

	public function test_the_screen_is_the_desks_alone_and_shows_markup_as_text(): void {
		$post = $this->checked( '&lt;img src=x&gt; &amp;amp; 41 more' );
		$this->assertSame( 403, ( new Screen( Queue_Page::url() ) )->status );

		$this->log_in_as( 'fact-checker' );
		$screen = new Screen( Queue_Page::url() );
		$this->assertSame( array( '<img src=x> &amp; 41 more' ), $screen->texts( "//a[@class='row-title']" ) );
		$this->assertSame( array( Ledger_Page::url( $post ) ), $screen->texts( "//a[@class='row-title']/@href" ) );
		$this->assertStringContainsString( 'The article does not say 41.', $screen->texts( "//tbody//td[contains(@class,'column-findings')]" )[0] );
	}

	public function test_a_checker_takes_a_post_and_hands_it_on_in_bulk(): void {
		$post   = $this->checked( self::WRONG );
		$editor = $this->log_in_as( 'editor' );
		$me     = $this->log_in_as( 'fact-checker' );
		$screen = ( new Screen( Queue_Page::url() ) )->follow( 'Assign to me' );
		$this->assertSame( $me, ( new Assignments() )->checker_of( $post ) );

		$bulk = array(
			'action' => "assign-$editor",
			'posts'  => array( $post ),
		);
		$this->assertSame( 403, ( clone $screen )->press( 'bulk_action', $bulk + array( '_wpnonce' => 'stale' ) )->status );
		$this->assertStringContainsString( '1 post assigned.', $screen->press( 'bulk_action', $bulk )->html );
		$this->assertSame( $editor, ( new Assignments() )->checker_of( $post ) );
	}

	public function test_the_posts_list_shows_a_status_to_those_who_may_edit_the_post(): void {
		$own = $this->checked( self::WRONG );
		$old = $this->story( self::RIGHT );
		$this->desk->forget( $old );
		$this->log_in_as( 'editor' );
		$others = $this->checked( self::WRONG, array( 'post_status' => 'publish' ) );
		$this->log_in_as( 'author' );

		$screen = new Screen( admin_url( 'edit.php?all_posts=1&orderby=ID&order=desc' ) );
		$status = fn ( $post ) => $screen->texts( "//tr[@id='post-$post']/td[contains(@class,'column-honest_headlines')]" )[0];
		$this->assertSame( array( '1 open finding', 'Not checked', '' ), array_map( $status, array( $own, $old, $others ) ) );
	}
}
