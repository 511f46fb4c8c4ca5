<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Storage\Table;

/** A post's newest verdicts, each under the hash of what it judged. */
final class Verdicts {
	/** Room for the live text, a held edit, and what two or three people are trying out. */
	private const KEPT = 8;

	private Table $table;

	public function __construct() {
		$this->table = new Table( 'verdicts' );
	}

	public function create_table(): void {
		$this->table->create(
			'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			post_id bigint(20) unsigned NOT NULL,
			hash char(64) NOT NULL,
			gap varchar(64) NOT NULL,
			answers longtext NOT NULL,
			checked_at datetime NOT NULL,
			PRIMARY KEY (id),
			UNIQUE KEY post_hash (post_id, hash)'
		);
	}

	public function find( int $post_id, string $hash ): ?Verdict {
		$row     = $this->table->read( 'SELECT gap, answers FROM %i WHERE post_id = %d AND hash = %s', $post_id, $hash )[0] ?? null;
		$answers = json_decode( $row['answers'] ?? '', true );
		return is_array( $answers ) ? new Verdict( $hash, $answers, $row['gap'] ) : null;
	}

	/** @param string $current The hash of the text under review, whose verdict is never dropped. */
	public function save( int $post_id, Verdict $verdict, string $current ): void {
		$this->table->replace(
			array(
				'post_id'    => $post_id,
				'hash'       => $verdict->hash,
				'gap'        => substr( $verdict->gap, 0, 64 ),
				'answers'    => json_encode( $verdict->answers ),
				'checked_at' => current_time( 'mysql', true ),
			)
		);
		$too_old = $this->table->read( 'SELECT id FROM %i WHERE post_id = %d ORDER BY id DESC LIMIT 1 OFFSET %d', $post_id, self::KEPT );
		if ( $too_old ) {
			$this->table->write( 'DELETE FROM %i WHERE post_id = %d AND id <= %d AND hash <> %s', $post_id, $too_old[0]['id'], $current );
		}
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}
}
