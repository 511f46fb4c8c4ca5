<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

use HonestHeadlines\Article\Reading;
use HonestHeadlines\Storage\Table;

/** Who decided what, and when. Entries are only ever added, and outlive their posts. */
final class Trail {
	private Table $table;

	public function __construct() {
		$this->table = new Table( 'trail' );
	}

	public function create_table(): void {
		$this->table->create(
			'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			recorded_at datetime NOT NULL,
			post_id bigint(20) unsigned NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			event varchar(40) NOT NULL,
			headline longtext NOT NULL,
			subject longtext NOT NULL,
			note longtext NOT NULL,
			hash varchar(64) NOT NULL,
			PRIMARY KEY (id),
			KEY post_id (post_id, id),
			KEY user_id (user_id, id)'
		);
	}

	/**
	 * The entry is the current user's. Every argument is plain text.
	 *
	 * @param int    $post_id 0 for the whole site.
	 * @param string $subject What it was about.
	 * @param string $note    The person's own words.
	 * @param string $hash    Of the verdict that it rests on.
	 */
	public function append( string $event, int $post_id, string $subject = '', string $note = '', string $hash = '' ): void {
		$entry = compact( 'event', 'post_id', 'subject', 'note', 'hash' ) + array(
			'recorded_at' => current_time( 'mysql', true ),
			'user_id'     => get_current_user_id(),
			'headline'    => $post_id ? Reading::text_of( get_post( $post_id )->post_title ?? '' ) : '',
		);

		/** Documented in docs/hooks.md. */
		do_action( 'honest_headlines_recorded', array( 'id' => $this->table->insert( $entry ) ) + $entry );
	}

	/**
	 * @param array{post_id?: int, user_id?: int} $filter
	 * @return array<int, array<string, int|string>> Oldest first.
	 */
	public function entries( array $filter, int $after_id = 0, int $limit = 500 ): array {
		return $this->select( $filter, 'id > %d ORDER BY id LIMIT %d', $after_id, $limit );
	}

	/**
	 * @param array{post_id?: int, user_id?: int} $filter
	 * @return array<int, array<string, int|string>> Newest first.
	 */
	public function newest( array $filter, int $before_id, int $limit ): array {
		return $this->select( $filter, 'id < %d ORDER BY id DESC LIMIT %d', $before_id, $limit );
	}

	/**
	 * @param array{post_id?: int, user_id?: int} $filter
	 * @return iterable<array<string, int|string>> Oldest first, read a batch at a time.
	 */
	public function all( array $filter ): iterable {
		for ( $batch = $this->entries( $filter ); $batch; $batch = $this->entries( $filter, end( $batch )['id'] ) ) {
			yield from $batch;
		}
	}

	/** The one change that the trail allows, for the privacy eraser: what was decided stays, and who decided it goes. */
	public function anonymise( int $user_id ): int {
		return $this->table->write( 'UPDATE %i SET user_id = 0 WHERE user_id = %d', $user_id );
	}

	/**
	 * @param array{post_id?: int, user_id?: int} $filter
	 * @return array<int, array<string, int|string>>
	 */
	private function select( array $filter, string $range, int $id, int $limit ): array {
		$filter = wp_array_slice_assoc( $filter, array( 'post_id', 'user_id' ) );
		$where  = implode( '', array_map( static fn ( string $column ): string => "$column = %d AND ", array_keys( $filter ) ) );
		return array_map(
			static fn ( array $row ): array => array_map( 'intval', wp_array_slice_assoc( $row, array( 'id', 'post_id', 'user_id' ) ) ) + $row,
			$this->table->read( "SELECT * FROM %i WHERE $where$range", ...array_merge( array_values( $filter ), array( $id, $limit ) ) )
		);
	}
}
