<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Storage\Table;

/** Where the audit has got to, in one row. Each change touches only its own columns, so a batch cannot undo a pause. */
final class Progress {
	public const IDLE    = 'idle';
	public const RUNNING = 'running';
	public const PAUSED  = 'paused';
	public const DONE    = 'done';

	private Table $table;

	public function __construct() {
		$this->table = new Table( 'audit' );
	}

	public function create_table(): void {
		$this->table->create(
			'id int(10) unsigned NOT NULL,
			state varchar(20) NOT NULL,
			first_id bigint(20) unsigned NOT NULL,
			next_id bigint(20) unsigned NOT NULL,
			attempts int(10) unsigned NOT NULL,
			gap varchar(64) NOT NULL,
			retry_at bigint(20) unsigned NOT NULL,
			PRIMARY KEY (id)'
		);
	}

	/** @return array{state: string, first_id: int, next_id: int, attempts: int, gap: string, retry_at: int} The audit works down from `first_id`, and has done those above `next_id`. */
	public function read(): array {
		$row = $this->table->read( 'SELECT * FROM %i' )[0] ?? array();
		return array(
			'state'    => $row['state'] ?? self::IDLE,
			'first_id' => (int) ( $row['first_id'] ?? 0 ),
			'next_id'  => (int) ( $row['next_id'] ?? 0 ),
			'attempts' => (int) ( $row['attempts'] ?? 0 ),
			'gap'      => $row['gap'] ?? '',
			'retry_at' => (int) ( $row['retry_at'] ?? 0 ),
		);
	}

	public function begin( int $first_id ): void {
		$this->table->write( "REPLACE INTO %i ( id, state, first_id, next_id, attempts, gap, retry_at ) VALUES ( 1, %s, %d, %d, 0, '', 0 )", self::RUNNING, $first_id, $first_id );
	}

	public function turn( string $from, string $to ): void {
		$this->table->write( 'UPDATE %i SET state = %s, retry_at = 0 WHERE state = %s', $to, $from );
	}

	public function count_attempt(): void {
		$this->table->write( 'UPDATE %i SET attempts = attempts + 1' );
	}

	public function pass( int $post_id ): void {
		$this->table->write( "UPDATE %i SET next_id = %d, attempts = 0, gap = ''", $post_id - 1 );
	}

	public function wait( string $gap, int $attempts, int $until ): void {
		$this->table->write( 'UPDATE %i SET gap = %s, attempts = %d, retry_at = %d', substr( $gap, 0, 64 ), $attempts, $until );
	}
}
