<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Storage\Table;

/** What checkers have decided. A change of mind is a new row, and the highest revision stands. */
final class Decisions {
	public const VERIFIED    = 'verified';
	public const WRONG       = 'wrong';
	public const FALSE_ALARM = 'false_alarm';
	public const REOPENED    = 'reopened';

	public const ALL     = array( self::VERIFIED, self::WRONG, self::FALSE_ALARM, self::REOPENED );
	public const CLOSING = array( self::VERIFIED, self::FALSE_ALARM );

	public Table $table;

	public function __construct() {
		$this->table = new Table( 'decisions' );
	}

	public function create_table(): void {
		$this->table->create(
			'post_id bigint(20) unsigned NOT NULL,
			finding_key char(32) NOT NULL,
			revision int(10) unsigned NOT NULL,
			decision varchar(20) NOT NULL,
			note text NOT NULL,
			source_id bigint(20) unsigned NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			decided_at datetime NOT NULL,
			PRIMARY KEY (post_id, finding_key, revision),
			KEY user_id (user_id)'
		);
	}

	/** @return array<string, array{decision: string, revision: int, note: string, source_id: int, user_id: int, decided_at: string}> By the finding's key. */
	public function of( int $post_id ): array {
		$decisions = array();
		foreach ( $this->table->read( 'SELECT * FROM %i WHERE post_id = %d ORDER BY revision', $post_id ) as $row ) {
			$decisions[ $row['finding_key'] ] = array(
				'decision'   => $row['decision'],
				'revision'   => (int) $row['revision'],
				'note'       => $row['note'],
				'source_id'  => (int) $row['source_id'],
				'user_id'    => (int) $row['user_id'],
				'decided_at' => $row['decided_at'],
			);
		}
		return $decisions;
	}

	/** Returns false if somebody else has taken this revision. */
	public function add( int $post_id, string $key, int $revision, string $decision, string $note, int $source_id ): bool {
		return 1 === $this->table->write(
			'INSERT IGNORE INTO %i ( post_id, finding_key, revision, decision, note, source_id, user_id, decided_at ) VALUES ( %d, %s, %d, %s, %s, %d, %d, %s )',
			$post_id,
			$key,
			$revision,
			$decision,
			$note,
			$source_id,
			get_current_user_id(),
			current_time( 'mysql', true )
		);
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}
}
