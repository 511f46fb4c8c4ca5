<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Dismissals;
use HonestHeadlines\Feedback\Suggestions;
use HonestHeadlines\Ledger\Sources;
use HonestHeadlines\Privacy\Traces;
use HonestHeadlines\Queue\Assignments;
use HonestHeadlines\Queue\Handover;
use HonestHeadlines\Storage\Schema;
use HonestHeadlines\Storage\Table;

final class PrivacyTest extends Desk_Test_Case {
	private string $name;

	/** A checker who has left a trace everywhere, on a post that a colleague has worked on too. */
	protected function setUp(): void {
		parent::setUp();
		$this->post = $this->story( self::WRONG . ' and 9 parks' );
		$this->name = uniqid( 'ada' );
		$person     = wp_create_user( $this->name, 'password', "$this->name@example.com" );
		get_userdata( $person )->set_role( Capabilities::ROLE );
		$this->decide( $this->post, '9', 'wrong' );
		$this->log_in_as( 'editor' );
		( new Handover( $this->desk, new Assignments() ) )->assign( array( $this->post ), $person );

		wp_set_current_user( $person );
		$key = array_column( $this->desk->review( $this->post )->findings, 'key', 'text' )['41'];
		( new Sign_Off( $this->desk ) )->decide( $this->post, $key, 'verified', 0, 'I saw <b>the list</b>.' );
		( new Dismissals( $this->post ) )->add( 'abc' );
		$this->call( 'POST', "/posts/$this->post/feedback", array( 'applied' => 'Libraries to close' ) );
		$this->desk->held_edits->add( Manuscript::of( get_post( $this->post ) ) );
		( new Sources() )->add(
			$this->post,
			'Minutes',
			array(
				'format' => 'text',
				'text'   => 'It is 14.',
			)
		);
	}

	private function run_tool( string $tool, string $email, int $page = 1 ): array {
		return apply_filters( "wp_privacy_personal_data_{$tool}s", array() )['honest-headlines']['callback']( $email, $page );
	}

	public function test_every_table_that_names_a_user_is_covered(): void {
		$has_user = fn ( $table ) => preg_grep( '/user|author|checker|_by$/', $GLOBALS['wpdb']->get_col( "SHOW COLUMNS FROM $table" ) );
		$this->assertEqualsCanonicalizing(
			array_values( array_filter( Schema::tables(), $has_user ) ),
			array_map( fn ( $name ) => ( new Table( $name ) )->name(), array_keys( Traces::COLUMNS ) )
		);
	}

	public function test_the_export_holds_all_that_the_person_did_and_nobody_elses_words(): void {
		$export = $this->run_tool( 'exporter', "$this->name@example.com" );
		$this->assertEqualsCanonicalizing(
			array_map( fn ( $place ) => "honest-headlines-$place", array( 'mentions', 'dismissals', ...array_keys( Traces::COLUMNS ) ) ),
			array_values( array_unique( array_column( $export['data'], 'group_id' ) ) )
		);
		$values = array_column( array_merge( ...array_column( $export['data'], 'data' ) ), 'value' );
		$this->assertContains( 'I saw &lt;b&gt;the list&lt;/b&gt;.', $values );
		$this->assertContains( 'Libraries to close', $values );
		$this->assertNotContains( 'I rang the council.', $values );
		$this->assertTrue( $export['done'] );
	}

	public function test_a_long_export_comes_in_pages(): void {
		for ( $entry = 0; $entry < 200; $entry++ ) {
			$this->desk->trail->append( 'reopened', 0, '', "note $entry" );
		}
		$pages = array_map( fn ( $page ) => $this->run_tool( 'exporter', "$this->name@example.com", $page ), array( 1, 2 ) );
		$this->assertSame( array( false, true ), array_column( $pages, 'done' ) );
		$this->assertSame( 200, preg_match_all( '/"note \d+"/', json_encode( $pages ) ) );
	}

	public function test_the_eraser_keeps_the_events_and_loses_the_person(): void {
		$before = $this->desk->trail->entries( array( 'post_id' => $this->post ) );
		$result = $this->run_tool( 'eraser', "$this->name@example.com" );
		$after  = $this->desk->trail->entries( array( 'post_id' => $this->post ) );

		$this->assertSame( array( true, true, true ), array( $result['items_removed'], $result['items_retained'], $result['done'] ) );
		$this->assertSame( array(), $this->run_tool( 'exporter', "$this->name@example.com" )['data'] );
		$this->assertSame( array_column( $before, 'event' ), array_column( $after, 'event' ) );
		$this->assertSame( $before[0], $after[0] );
		$this->assertSame( array(), ( new Suggestions() )->of( $this->post ) );
		$this->assertStringNotContainsString( $this->name, json_encode( $after ) );
		$this->assertEqualsCanonicalizing( array( 'wrong', 'verified' ), array_column( $this->desk->decisions->of( $this->post ), 'decision' ) );
		$this->assertSame( array( 'abc' ), ( new Dismissals( $this->post ) )->keys() );
	}

	public function test_a_stranger_is_not_taken_for_those_already_erased(): void {
		$this->run_tool( 'eraser', "$this->name@example.com" );
		$this->assertSame( array(), $this->run_tool( 'exporter', 'stranger@example.com' )['data'] );
		$this->assertFalse( $this->run_tool( 'eraser', 'stranger@example.com' )['items_removed'] );
	}
}
