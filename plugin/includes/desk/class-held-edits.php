<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Storage\Table;

/** Edits that the gate kept off a live or scheduled post. Each stays until it goes out or somebody discards it. */
final class Held_Edits {
	public Table $table;

	public function __construct() {
		$this->table = new Table( 'held_edits' );
	}

	public function create_table(): void {
		$this->table->create(
			'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			post_id bigint(20) unsigned NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			held_at datetime NOT NULL,
			base_hash char(64) NOT NULL,
			manuscript longtext NOT NULL,
			PRIMARY KEY (id),
			KEY post_id (post_id)'
		);
	}

	/** The same words, held again, move to the front. */
	public function add( Manuscript $edit ): void {
		$words = json_encode( array( $edit->title, $edit->content, $edit->excerpt, $edit->meta ), JSON_INVALID_UTF8_SUBSTITUTE );
		$same  = array_filter( $this->of( $edit->post_id ), static fn ( array $held ): bool => (array) $held['manuscript'] === (array) $edit );
		$this->table->insert(
			array(
				'post_id'    => $edit->post_id,
				'user_id'    => get_current_user_id(),
				'held_at'    => current_time( 'mysql', true ),
				'base_hash'  => self::base_of( $edit ),
				'manuscript' => $words,
			)
		);
		foreach ( $same as $held ) {
			$this->discard( $edit->post_id, $held['id'] );
		}
	}

	/** @return array<int, array{id: int, user_id: int, held_at: string, is_stale: bool, manuscript: Manuscript}> Newest first. A stale edit was made to words that have since changed. */
	public function of( int $post_id ): array {
		$edits = array();
		foreach ( $this->table->read( 'SELECT * FROM %i WHERE post_id = %d ORDER BY id DESC', $post_id ) as $row ) {
			$edit    = new Manuscript( $post_id, ...json_decode( $row['manuscript'], true ) );
			$edits[] = array(
				'id'         => (int) $row['id'],
				'user_id'    => (int) $row['user_id'],
				'held_at'    => $row['held_at'],
				'is_stale'   => self::base_of( $edit ) !== $row['base_hash'],
				'manuscript' => $edit,
			);
		}
		return $edits;
	}

	/** The edit that the desk is asked to look at, in place of the post's own words. */
	public function under_review( int $post_id ): ?Manuscript {
		$newest = $this->of( $post_id )[0] ?? null;
		return $newest && ! $newest['is_stale'] && Statuses::is_gated( get_post( $post_id )->post_status ) ? $newest['manuscript'] : null;
	}

	public function drop_those_applied( int $post_id ): void {
		foreach ( $this->of( $post_id ) as list( 'id' => $id, 'manuscript' => $edit ) ) {
			if ( (array) self::replaced_by( $edit ) === (array) $edit ) {
				$this->discard( $post_id, $id );
			}
		}
	}

	public function discard( int $post_id, int $id ): bool {
		return $this->table->write( 'DELETE FROM %i WHERE post_id = %d AND id = %d', $post_id, $id ) > 0;
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}

	/** What the post now has in the places that an edit would change. */
	private static function replaced_by( Manuscript $edit ): Manuscript {
		$stored = Manuscript::of( get_post( $edit->post_id ) );
		foreach ( array_keys( $edit->meta ) as $key ) {
			$stored->meta[ $key ] = $stored->meta_value( (string) $key );
		}
		return $stored;
	}

	private static function base_of( Manuscript $edit ): string {
		return hash( 'sha256', serialize( (array) self::replaced_by( $edit ) ) );
	}
}
