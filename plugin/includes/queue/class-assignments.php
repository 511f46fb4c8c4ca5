<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Storage\Table;

/** Which checker has which post, for as long as they have it. The trail keeps the history. */
final class Assignments {
	public Table $table;

	public function __construct() {
		$this->table = new Table( 'assignments' );
	}

	public function create_table(): void {
		$this->table->create(
			'post_id bigint(20) unsigned NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			assigned_at datetime NOT NULL,
			PRIMARY KEY (post_id),
			KEY user_id (user_id)'
		);
	}

	/** 0 for nobody. */
	public function checker_of( int $post_id ): int {
		return (int) ( $this->table->read( 'SELECT user_id FROM %i WHERE post_id = %d', $post_id )[0]['user_id'] ?? 0 );
	}

	public function set( int $post_id, int $user_id ): void {
		$this->table->replace( compact( 'post_id', 'user_id' ) + array( 'assigned_at' => current_time( 'mysql', true ) ) );
	}

	/** Of two requests that end the same assignment, only one is told true. */
	public function end( int $post_id ): bool {
		return $this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id ) > 0;
	}

	public function end_all_of( int $user_id ): int {
		return $this->table->write( 'DELETE FROM %i WHERE user_id = %d', $user_id );
	}
}
