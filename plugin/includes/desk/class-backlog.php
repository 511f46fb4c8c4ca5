<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Storage\Table;

/** The posts that wait for a check in the background. One cron event serves them all, however many an import brings. */
final class Backlog {
	public const EVENT = 'honest_headlines_check_backlog';

	public Table $table;

	public function __construct() {
		$this->table = new Table( 'backlog' );
	}

	public function create_table(): void {
		$this->table->create(
			'post_id bigint(20) unsigned NOT NULL,
			due_at bigint(20) unsigned NOT NULL,
			attempts int(10) unsigned NOT NULL,
			PRIMARY KEY (post_id),
			KEY due_at (due_at)'
		);
	}

	/** After each failed attempt the wait doubles, from a minute to about an hour. */
	public function add( int $post_id, int $attempts = 0 ): void {
		$this->add_at( time() + ( $attempts ? MINUTE_IN_SECONDS * 2 ** min( $attempts - 1, 6 ) : 0 ), $post_id, $attempts );
	}

	public function add_at( int $due_at, int $post_id, int $attempts ): void {
		$this->table->replace( compact( 'post_id', 'due_at', 'attempts' ) );
		$this->wake_at( $due_at );
	}

	/** Published posts are left to the archive audit. */
	public function add_unpublished(): void {
		$this->table->write(
			"REPLACE INTO %i ( post_id, due_at, attempts ) SELECT ID, %d, 0 FROM %i JOIN %i ON post_id = ID WHERE post_status NOT IN ( 'publish', 'trash' )",
			time(),
			$GLOBALS['wpdb']->posts,
			( new Review_Index() )->reviews->name()
		);
		$this->wake_when_due( time() );
	}

	/** Leaves a post that already waits where it is. */
	public function ensure( int $post_id, int $attempts ): void {
		if ( ! $this->table->read( 'SELECT post_id FROM %i WHERE post_id = %d', $post_id ) ) {
			$this->add( $post_id, $attempts );
		}
	}

	/** @return array{post_id: int, due_at: int, attempts: int}|null Of those that are due, the latest to arrive, so that today's news does not wait behind an import. */
	public function next_due(): ?array {
		$row = $this->table->read( 'SELECT * FROM %i WHERE due_at <= %d ORDER BY due_at DESC LIMIT 1', time() )[0] ?? null;
		return $row ? array_map( 'intval', $row ) : null;
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}

	public function wake_when_due( int $not_before ): void {
		$due_at = $this->table->read( 'SELECT MIN( due_at ) AS due_at FROM %i' )[0]['due_at'] ?? null;
		if ( null !== $due_at ) {
			$this->wake_at( max( (int) $due_at, $not_before ) );
		}
	}

	private function wake_at( int $time ): void {
		$planned = wp_next_scheduled( self::EVENT );
		if ( ! $planned || $planned > $time ) {
			wp_clear_scheduled_hook( self::EVENT );
			wp_schedule_single_event( $time, self::EVENT );
		}
	}
}
