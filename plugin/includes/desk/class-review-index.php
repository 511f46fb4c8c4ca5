<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Storage\Table;

/** Each post's state and open findings, in rows that a queue can filter and count. The gate never trusts it over a verdict. */
final class Review_Index {
	public Table $reviews;
	public Table $findings;

	public function __construct() {
		$this->reviews  = new Table( 'reviews' );
		$this->findings = new Table( 'findings' );
	}

	public function create_tables(): void {
		$this->reviews->create(
			"post_id bigint(20) unsigned NOT NULL,
			state varchar(20) NOT NULL,
			gap varchar(64) NOT NULL DEFAULT '',
			open_count int(10) unsigned NOT NULL DEFAULT 0,
			has_held_edit tinyint(1) NOT NULL DEFAULT 0,
			updated_at datetime NOT NULL,
			PRIMARY KEY (post_id),
			KEY state (state, updated_at),
			KEY open_count (open_count)"
		);
		$this->findings->create(
			'post_id bigint(20) unsigned NOT NULL,
			finding_key char(32) NOT NULL,
			kind varchar(20) NOT NULL,
			field varchar(32) NOT NULL,
			is_wrong tinyint(1) NOT NULL,
			quote longtext NOT NULL,
			sentence longtext NOT NULL,
			explanation text NOT NULL,
			PRIMARY KEY (post_id, finding_key),
			KEY kind (kind, post_id)'
		);
	}

	public function state_of( int $post_id ): ?string {
		return $this->reviews->read( 'SELECT state FROM %i WHERE post_id = %d', $post_id )[0]['state'] ?? null;
	}

	/** @return array<string, Finding> The open findings as of the last check, by key. */
	public function findings_of( int $post_id ): array {
		$findings = array();
		foreach ( $this->findings->read( 'SELECT * FROM %i WHERE post_id = %d', $post_id ) as $row ) {
			$finding                   = new Finding( $row['finding_key'], $row['kind'], $row['field'], $row['quote'], $row['sentence'] );
			$finding->explanation      = $row['explanation'];
			$findings[ $finding->key ] = $finding;
		}
		return $findings;
	}

	/** While a post waits for its check, its last findings stay, so that it does not drop out of the queue with each save. */
	public function save( Review $review, bool $has_held_edit ): void {
		$post_id = $review->copy->post_id;
		if ( $review->verdict ) {
			$this->save_findings( $post_id, $review->open() );
		}
		$this->reviews->replace(
			array(
				'post_id'       => $post_id,
				'state'         => $review->state(),
				'gap'           => $review->verdict->gap ?? '',
				'open_count'    => (int) $this->findings->read( 'SELECT COUNT(*) AS total FROM %i WHERE post_id = %d', $post_id )[0]['total'],
				'has_held_edit' => (int) $has_held_edit,
				'updated_at'    => current_time( 'mysql', true ),
			)
		);
	}

	public function forget( int $post_id ): void {
		$this->reviews->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
		$this->findings->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}

	/** @param array<string, Finding> $open */
	private function save_findings( int $post_id, array $open ): void {
		foreach ( array_diff_key( $this->findings_of( $post_id ), $open ) as $gone ) {
			$this->findings->write( 'DELETE FROM %i WHERE post_id = %d AND finding_key = %s', $post_id, $gone->key );
		}
		foreach ( $open as $finding ) {
			$this->findings->replace(
				array(
					'post_id'     => $post_id,
					'finding_key' => $finding->key,
					'kind'        => $finding->kind,
					'field'       => $finding->field,
					'is_wrong'    => (int) $finding->is_wrong(),
					'quote'       => $finding->text,
					'sentence'    => $finding->sentence,
					'explanation' => $finding->explanation,
				)
			);
		}
	}
}
