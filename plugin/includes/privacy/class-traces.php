<?php

declare( strict_types=1 );

namespace HonestHeadlines\Privacy;

use HonestHeadlines\Dismissals;
use HonestHeadlines\Queue\Handover;
use HonestHeadlines\Storage\Table;

/** Every place where the desk keeps a person. */
final class Traces {
	/** The tables with a `user_id`, and the columns that tell what the person did. Together they put the rows in order. */
	public const COLUMNS = array(
		'trail'       => array( 'id', 'recorded_at', 'post_id', 'event', 'subject', 'note' ),
		'decisions'   => array( 'post_id', 'finding_key', 'revision', 'decided_at', 'decision', 'note' ),
		'held_edits'  => array( 'id', 'post_id', 'held_at', 'manuscript' ),
		'sources'     => array( 'id', 'post_id', 'added_at', 'name' ),
		'assignments' => array( 'post_id', 'assigned_at' ),
		'suggestions' => array( 'post_id', 'headline_key', 'recorded_at', 'headline', 'outcome' ),
	);

	private int $user_id;

	public function __construct( int $user_id ) {
		$this->user_id = $user_id;
	}

	/** @return array<string, array<int, array<string, int|string>>> By place, up to $limit rows of each. */
	public function read( int $offset, int $limit ): array {
		$rows = array();
		foreach ( self::COLUMNS as $table => $columns ) {
			$rows[ $table ] = ( new Table( $table ) )->read( 'SELECT ' . implode( ', ', $columns ) . ' FROM %i WHERE user_id = %d ORDER BY ' . implode( ', ', array_slice( $columns, 0, 3 ) ) . ' LIMIT %d, %d', $this->user_id, $offset, $limit );
		}
		return $rows + array(
			'mentions'   => ( new Table( 'trail' ) )->read( 'SELECT recorded_at, post_id, event, subject FROM %i WHERE event = %s AND subject LIKE %s ORDER BY id LIMIT %d, %d', Handover::ASSIGNED, $this->mention(), $offset, $limit ),
			'dismissals' => array_map(
				static fn ( object $row ): array => array(
					'post_id'      => $row->post_id,
					'dismissed_at' => maybe_unserialize( $row->meta_value )['time'] ?? '',
				),
				$this->dismissals( $offset, $limit )
			),
		);
	}

	/**
	 * Takes the person out of what the newsroom must keep, frees their posts, and deletes what they did with suggestions.
	 *
	 * @return array{removed: int, kept: int, done: bool} `kept` counts the rows that stay without them.
	 */
	public function erase( int $limit ): array {
		$removed = ( new Table( 'assignments' ) )->write( 'DELETE FROM %i WHERE user_id = %d', $this->user_id )
			+ ( new Table( 'suggestions' ) )->write( 'DELETE FROM %i WHERE user_id = %d', $this->user_id )
			+ ( new Table( 'trail' ) )->write( "UPDATE %i SET subject = '' WHERE event = %s AND subject LIKE %s", Handover::ASSIGNED, $this->mention() );
		$kept    = 0;
		foreach ( array_keys( self::COLUMNS ) as $table ) {
			$kept += ( new Table( $table ) )->write( 'UPDATE %i SET user_id = 0 WHERE user_id = %d', $this->user_id );
		}
		$changed = 0;
		foreach ( $this->dismissals( 0, $limit ) as $row ) {
			$changed += (int) update_metadata_by_mid( 'post', (int) $row->meta_id, array_replace( (array) maybe_unserialize( $row->meta_value ), array( 'user' => 0 ) ) );
		}
		return array(
			'removed' => $removed + $kept + $changed,
			'kept'    => $kept,
			'done'    => $changed < $limit,
		);
	}

	private function mention(): string {
		return '%' . $GLOBALS['wpdb']->esc_like( Handover::mark_of( $this->user_id ) );
	}

	/** @return object[] Rows of post meta. */
	private function dismissals( int $offset, int $limit ): array {
		global $wpdb;
		$user = '%' . serialize( 'user' ) . serialize( $this->user_id ) . '%';
		return $wpdb->get_results( $wpdb->prepare( "SELECT meta_id, post_id, meta_value FROM $wpdb->postmeta WHERE meta_key = %s AND meta_value LIKE %s ORDER BY meta_id LIMIT %d, %d", Dismissals::META_KEY, $user, $offset, $limit ) );
	}
}
