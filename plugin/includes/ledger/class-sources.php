<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Article\Text;
use HonestHeadlines\Storage\Table;

/** The text of each post's sources. It lives in a table of its own, which no export, feed, search or media screen reads. */
final class Sources {
	/** The server's limits, in UTF-16 code units. */
	public const MOST            = 20;
	public const MOST_CHARACTERS = 2000000;

	private Table $table;

	public function __construct() {
		$this->table = new Table( 'sources' );
	}

	public function create_table(): void {
		$this->table->create(
			'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			post_id bigint(20) unsigned NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			added_at datetime NOT NULL,
			name text NOT NULL,
			format varchar(20) NOT NULL,
			characters int(10) unsigned NOT NULL,
			unread_pages text NOT NULL,
			content longtext NOT NULL,
			PRIMARY KEY (id),
			KEY post_id (post_id),
			KEY user_id (user_id)'
		);
	}

	/** @return array<int, array<string, string>> By ID, oldest first, without their text. */
	public function of( int $post_id ): array {
		return array_column( $this->table->read( 'SELECT id, user_id, added_at, name, format, characters, unread_pages FROM %i WHERE post_id = %d ORDER BY id', $post_id ), null, 'id' );
	}

	/** @return array<int, string> By ID, oldest first. */
	public function texts_of( int $post_id ): array {
		return array_column( $this->table->read( 'SELECT id, content FROM %i WHERE post_id = %d ORDER BY id', $post_id ), 'content', 'id' );
	}

	/**
	 * Returns false if the post has no room for it.
	 *
	 * @param array{format: string, text: string, pagesWithoutText?: int[]} $read As the server gives it.
	 */
	public function add( int $post_id, string $name, array $read ): bool {
		$id = $this->table->insert(
			array(
				'post_id'      => $post_id,
				'user_id'      => get_current_user_id(),
				'added_at'     => current_time( 'mysql', true ),
				'name'         => $name,
				'format'       => $read['format'],
				'characters'   => Text::length_of( $read['text'] ),
				'unread_pages' => implode( ', ', $read['pagesWithoutText'] ?? array() ),
				'content'      => $read['text'],
			)
		);
		// Counted afterwards, so that two uploads at once cannot both take the last place.
		$all = $this->of( $post_id );
		if ( count( $all ) > self::MOST || array_sum( array_column( $all, 'characters' ) ) > self::MOST_CHARACTERS ) {
			$this->remove( $post_id, $id );
			return false;
		}
		return true;
	}

	public function remove( int $post_id, int $id ): bool {
		return 1 === $this->table->write( 'DELETE FROM %i WHERE post_id = %d AND id = %d', $post_id, $id );
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}
}
