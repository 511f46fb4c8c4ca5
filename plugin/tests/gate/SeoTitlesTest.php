<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Article\Seo_Titles;
use HonestHeadlines\Gate\Held_Edit_Actions;

/** Neither SEO plugin is installed here: the tests write the post meta that each is documented to use. */
final class SeoTitlesTest extends Gate_Test_Case {
	private const YOAST = '_yoast_wpseo_title';

	public function test_every_title_is_checked_like_the_headline(): void {
		foreach ( Seo_Titles::META_KEYS as $field => $key ) {
			$post = $this->live( self::RIGHT, array( 'meta_input' => array( $key => self::WRONG ) ) );
			$this->assert_post( 'draft', self::RIGHT, $post );
			$this->assertSame( array( "number $field 41" ), $this->open_findings( $post ) );
		}
	}

	public function test_a_title_that_is_added_to_a_draft_is_checked_in_the_background(): void {
		$post = $this->story( self::RIGHT );
		$this->run_background_checks();
		update_post_meta( $post, self::YOAST, 'Shocking %%title%% %%sep%% %%sitename%%' );
		$this->run_background_checks();
		$this->assertSame( array( 'unsupported yoast_title Shocking ' . self::RIGHT ), $this->open_findings( $post ) );
	}

	/** @dataProvider writes */
	public function test_a_flagged_title_alone_is_kept_off_a_live_post( callable $write ): void {
		$post = $this->live( self::RIGHT, array( 'meta_input' => array( self::YOAST => '14 shut' ) ) );
		$this->assertFalse( $write( $post ) );
		$this->assertSame( array( '14 shut' ), get_post_meta( $post, self::YOAST ) );
		$this->assertContains( '41 shut', $this->desk->copy_of( $post )->titles );
		$this->assert_post( 'publish', self::RIGHT, $post );
	}

	public static function writes(): array {
		$row = fn ( $post ) => array_column( has_meta( $post ), 'meta_id', 'meta_key' )[ self::YOAST ];
		return array(
			'an update'     => array( fn ( $post ) => update_post_meta( $post, self::YOAST, '41 shut' ) ),
			'a second row'  => array( fn ( $post ) => add_post_meta( $post, self::YOAST, '41 shut' ) ),
			'a new key'     => array( fn ( $post ) => update_post_meta( $post, 'rank_math_title', '41 shut' ) ),
			'a row, by ID'  => array( fn ( $post ) => update_metadata_by_mid( 'post', $row( $post ), '41 shut' ) ),
			'a renamed row' => array( fn ( $post ) => update_metadata_by_mid( 'post', $row( $post ), '41 shut', 'rank_math_title' ) ),
		);
	}

	public function test_a_sound_title_goes_live_at_once_and_is_recorded_once(): void {
		$post = $this->live();
		update_post_meta( $post, self::YOAST, '14 shut' );
		update_post_meta( $post, 'rank_math_title', '%title% %sep% %sitename%' );
		$this->assertSame( '14 shut', get_post_meta( $post, self::YOAST, true ) );
		$this->assertSame( array( 'published', 'edited' ), $this->events( $post ) );
	}

	public function test_a_custom_field_that_a_title_draws_on_is_gated_too(): void {
		$meta = array(
			'toll'            => '14',
			'rank_math_title' => '%customfield(toll)% shut',
		);
		$post = $this->live( self::RIGHT, array( 'meta_input' => $meta ) );
		update_post_meta( $post, 'toll', '41' );
		update_post_meta( $post, 'other', '41' );
		$this->assertSame( array( '14', '41' ), array( get_post_meta( $post, 'toll', true ), get_post_meta( $post, 'other', true ) ) );
	}

	public function test_a_second_row_cannot_hide_behind_the_first(): void {
		$post = $this->story( self::RIGHT );
		add_post_meta( $post, 'rank_math_title', '14 shut' );
		add_post_meta( $post, 'rank_math_title', '41 shut' );
		$this->assertSame( 'draft', $this->publish( $post ) );
	}

	public function test_a_title_sent_over_rest_is_judged_with_its_post(): void {
		$registered = array(
			'show_in_rest' => true,
			'single'       => true,
		);
		register_post_meta( 'post', 'rank_math_title', $registered );
		$post    = $this->story( self::RIGHT );
		$publish = fn ( $meta ) => $this->rest_save( $post, compact( 'meta' ) + array( 'status' => 'publish' ) );
		$answers = array( $publish( array( 'rank_math_title' => self::WRONG ) ), $publish( array( self::YOAST => '14 shut' ) ) );
		unregister_post_meta( 'post', 'rank_math_title' );
		// Now that the key is not registered, WordPress ignores the harmless value.
		$answers[] = $publish( array( 'rank_math_title' => '14 shut' ) );

		$this->assertSame( array( 409, 409, 409 ), array_map( fn ( $answer ) => $answer->get_status(), $answers ) );
		$this->assertSame( array( 'draft', self::WRONG ), array( get_post_status( $post ), get_post_meta( $post, 'rank_math_title', true ) ) );
	}

	public function test_a_new_figure_in_the_body_and_in_a_title_can_go_out_together(): void {
		$post = $this->live( 'Libraries to close', array( 'meta_input' => array( self::YOAST => '14 shut' ) ) );
		$this->edit( $post, array( 'post_content' => 'The city will close 15 libraries.' ) );
		update_post_meta( $post, self::YOAST, '15 shut' );
		$this->assertSame( array( self::BODY, '14 shut' ), array( get_post( $post )->post_content, get_post_meta( $post, self::YOAST, true ) ) );

		( new Held_Edit_Actions( $this->desk ) )->apply( $post, $this->desk->held_edits->of( $post )[0]['id'] );
		$this->assertSame( array( 'The city will close 15 libraries.', '15 shut' ), array( get_post( $post )->post_content, get_post_meta( $post, self::YOAST, true ) ) );
		$this->assertSame( array(), $this->desk->held_edits->of( $post ) );
	}
}
