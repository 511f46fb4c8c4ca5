<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** The findings dismissed on one post. Each has a row of its own, so that people working at once lose nothing. */
final class Dismissals {
	/** The underscore makes it protected, and it is not registered, so the posts routes never show it. */
	public const META_KEY = '_honest_headlines_dismissal';
	public const LIMIT    = 500;

	private const VERSION = 1;

	private int $post_id;

	public function __construct( int $post_id ) {
		$this->post_id = $post_id;
	}

	/** @return string[] Oldest first. */
	public function keys(): array {
		return array_values( array_unique( array_column( $this->rows(), 'key' ) ) );
	}

	/** Past the limit the oldest go: their findings have most likely changed, and at worst are shown again. */
	public function add( string $key ): bool {
		if ( in_array( $key, $this->keys(), true ) ) {
			return true;
		}
		$row = array(
			'version' => self::VERSION,
			'key'     => $key,
			'user'    => get_current_user_id(),
			'time'    => gmdate( 'Y-m-d\TH:i:s\Z' ),
		);
		if ( ! add_post_meta( $this->post_id, self::META_KEY, $row ) ) {
			return false;
		}
		foreach ( array_slice( $this->keys(), 0, -self::LIMIT ) as $oldest ) {
			$this->remove( $oldest );
		}
		return true;
	}

	public function remove( string $key ): bool {
		foreach ( $this->rows() as $row ) {
			if ( $row['key'] === $key ) {
				delete_post_meta( $this->post_id, self::META_KEY, $row );
			}
		}
		// Somebody else may have deleted the row first, which is success too.
		wp_cache_delete( $this->post_id, 'post_meta' );
		return ! in_array( $key, $this->keys(), true );
	}

	/** @return array<int, array{version: int, key: string, user: int, time: string}> */
	private function rows(): array {
		return array_filter(
			get_post_meta( $this->post_id, self::META_KEY ),
			static fn ( $row ): bool => is_array( $row ) && self::VERSION === ( $row['version'] ?? null ) && is_string( $row['key'] ?? null )
		);
	}
}
