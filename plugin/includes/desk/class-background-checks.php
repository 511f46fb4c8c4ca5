<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Article\Seo_Titles;
use HonestHeadlines\Settings;
use HonestHeadlines\Storage\Bookkeeping;
use HonestHeadlines\Storage\Lock;
use WP_Post;

/** Notices every save, whatever made it, and has WP-Cron check the post afterwards. */
final class Background_Checks {
	private const RUN_SECONDS = 25;

	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	public function register(): void {
		add_action( 'wp_insert_post', array( $this, 'notice_save' ), PHP_INT_MAX );
		foreach ( array( 'added', 'updated', 'deleted' ) as $change ) {
			add_action( "{$change}_post_meta", array( $this, 'notice_meta' ), 10, 3 );
		}
		add_action( 'deleted_post', array( $this, 'notice_deletion' ), 10, 2 );
		foreach ( array( 'add', 'update' ) as $change ) {
			add_action( "{$change}_option_" . Settings::OPTION, array( $this, 'notice_settings' ), 10, 0 );
		}
		add_action( Backlog::EVENT, array( $this, 'run' ) );
	}

	public function notice_save( int $post_id ): void {
		$post = get_post( $post_id );
		if ( $post && $this->is_checked( $post ) && $this->desk->schema->migrate() ) {
			Bookkeeping::attempt( fn () => $this->desk->refresh( $post_id ) );
		}
	}

	/**
	 * @param int|int[]  $meta_ids
	 * @param int|string $post_id
	 * @param int|string $key
	 */
	public function notice_meta( $meta_ids, $post_id, $key ): void {
		$post = $post_id ? get_post( $post_id ) : null;
		if ( $post && $this->is_checked( $post ) && Seo_Titles::depend_on( (string) $key, Manuscript::of( $post ) ) ) {
			$this->notice_save( $post->ID );
		}
	}

	public function notice_deletion( int $post_id, WP_Post $post ): void {
		if ( 'revision' !== $post->post_type && $this->desk->schema->is_active_here() && $this->desk->schema->migrate() ) {
			Bookkeeping::attempt( fn () => $this->desk->forget( $post_id ) );
		}
	}

	public function notice_settings(): void {
		if ( $this->desk->schema->is_active_here() && $this->desk->schema->migrate() ) {
			$this->desk->backlog->wake_when_due( time() );
		}
	}

	/** Without a server, the backlog sleeps until the settings are saved. */
	public function run(): void {
		if ( ! $this->desk->settings->is_connected() ) {
			return;
		}
		// Should PHP die in the middle, this event takes the work up again.
		$this->desk->backlog->wake_when_due( time() + MINUTE_IN_SECONDS );
		$wait  = 0;
		$batch = function () use ( &$wait ): void {
			$wait = $this->check_what_is_due();
		};
		if ( ( new Lock( 'backlog', 3 * MINUTE_IN_SECONDS ) )->run( $batch ) ) {
			wp_clear_scheduled_hook( Backlog::EVENT );
			$this->desk->backlog->wake_when_due( time() + $wait );
		}
	}

	/** @return int The seconds that a busy or stopping server asked for, which end the batch. */
	private function check_what_is_due(): int {
		$stop_at = time() + self::RUN_SECONDS;
		for ( $due = $this->desk->backlog->next_due(); $due && time() < $stop_at; $due = $this->desk->backlog->next_due() ) {
			$post = get_post( $due['post_id'] );
			if ( $post && $this->is_checked( $post ) ) {
				$wait = $this->check( $post->ID, $due['attempts'] );
				if ( $wait ) {
					return $wait;
				}
			} else {
				$this->desk->backlog->forget( $due['post_id'] );
			}
		}
		return 0;
	}

	/** A server's refusal is no fault of the post, so it does not count as an attempt. */
	private function check( int $post_id, int $attempts ): int {
		// Put back first: a check that settles the post takes it off, and one that fails or dies has its retry.
		$this->desk->backlog->add( $post_id, $attempts + 1 );
		$wait = 0;
		Bookkeeping::attempt(
			function () use ( $post_id, $attempts, &$wait ): void {
				$wait = $this->desk->check( $post_id )->verdict->retry_after ?? 0;
				if ( $wait ) {
					$this->desk->backlog->add_at( time() + $wait, $post_id, $attempts );
				}
			}
		);
		return $wait;
	}

	private function is_checked( WP_Post $post ): bool {
		return $this->desk->covers( $post->post_type ) && ! in_array( $post->post_status, array( 'auto-draft', 'trash', 'inherit' ), true );
	}
}
