<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Statuses;
use WP_Post;

/** Guards the two ways of publishing that save nothing: a scheduled post's moment, and wp_publish_post(). */
final class Status_Guard {
	private Gate $gate;
	private Save_Guard $saves;

	public function __construct( Gate $gate, Save_Guard $saves ) {
		$this->gate  = $gate;
		$this->saves = $saves;
	}

	public function register(): void {
		// WordPress publishes at 10, if the post is still scheduled by then.
		add_action( 'publish_future_post', array( $this, 'guard_schedule' ), 9 );
		add_action( 'transition_post_status', array( $this, 'guard_transition' ), PHP_INT_MIN, 3 );
	}

	/** @param int|WP_Post $post */
	public function guard_schedule( $post ): void {
		$post = get_post( $post );
		if ( ! $post || ! self::is_due( $post ) || ! $this->gate->watches( $post->ID, $post->post_type ) ) {
			return;
		}
		$ruling = $this->rule( $post );
		// A post that somebody changed during the check is ruled on afresh, if WordPress still publishes it.
		if ( (array) $this->gate->desk->reload( $post->ID ) != (array) $post ) {
			return;
		}
		if ( $ruling->is_held() ) {
			$this->hold_scheduled( $post, $ruling );
		} else {
			$this->saves->expect( $post->ID, 'publish', fn ( int $id ) => $this->gate->outcomes->passed( 'published', $id, $ruling ) );
		}
	}

	/** wp_publish_post() has no filter, and has written the status by now. It is taken back before any other plugin hears of it. */
	public function guard_transition( string $status, string $old_status, WP_Post $post ): void {
		$is_going_live = Statuses::is_live( $status ) && ! Statuses::is_live( $old_status ) && 'new' !== $old_status;
		if ( $this->saves->complete( $status, $old_status, $post->ID ) || ! $is_going_live || ! $this->gate->watches( $post->ID, $post->post_type ) ) {
			return;
		}
		self::write_status( $post, $old_status );
		$ruling = $this->rule( $post );
		if ( ! $ruling->is_held() ) {
			self::write_status( $post, $status );
			$this->gate->outcomes->passed( 'published', $post->ID, $ruling );
			return;
		}
		$muted = new Muted_Hooks( 'transition_post_status', "{$old_status}_to_$status", "{$status}_$post->post_type" );
		$muted->until_the_end_of( "{$status}_$post->post_type", fn () => $this->hold( $post, $ruling ) );
	}

	private function hold( WP_Post $post, Ruling $ruling ): void {
		if ( self::is_due( $post ) ) {
			$this->hold_scheduled( $post, $ruling );
		} else {
			$this->gate->outcomes->held( $post->ID, $ruling );
		}
	}

	/** Left scheduled, it would show as a missed schedule, which other plugins publish. */
	private function hold_scheduled( WP_Post $post, Ruling $ruling ): void {
		self::write_status( $post, 'pending' );
		wp_transition_post_status( 'pending', 'future', $post );
		$this->gate->outcomes->held( $post->ID, $ruling );
		Held_Mail::send( $post, $ruling );
	}

	private function rule( WP_Post $post ): Ruling {
		return $this->gate->rule( new Copy( Manuscript::of( $post ) ), null );
	}

	private static function is_due( WP_Post $post ): bool {
		return 'future' === $post->post_status && strtotime( "$post->post_date_gmt UTC" ) <= time();
	}

	/** wp_update_post() would strip the post of any markup that the current user, often nobody, may not write. */
	private static function write_status( WP_Post $post, string $status ): void {
		global $wpdb;
		$wpdb->update( $wpdb->posts, array( 'post_status' => $status ), array( 'ID' => $post->ID ) );
		clean_post_cache( $post->ID );
		$post->post_status = $status;
	}
}
