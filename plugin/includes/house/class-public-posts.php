<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Queue\Queue_Query;
use HonestHeadlines\Queue\Sections;
use HonestHeadlines\Settings;

/** The posts that any reader can open, which alone may be trained on. Conditions are on the posts table `p`. */
final class Public_Posts {
	/** @return array<string, string> Labels, by name. A type that has no page of its own is not public, whatever its posts' status. */
	public static function types( Settings $settings ): array {
		return array_filter( $settings->available_post_types(), 'is_post_type_viewable', ARRAY_FILTER_USE_KEY );
	}

	/** @param string[] $types */
	public static function of_types( array $types ): string {
		return "p.post_status = 'publish' AND p.post_password = '' AND " . self::has_type( $types );
	}

	/** @param array{types: string[], sections: int[], from: string, to: string} $choice */
	public static function chosen( array $choice ): string {
		return self::of_types( $choice['types'] ) . self::narrowed( $choice );
	}

	/**
	 * How many private and password-protected posts the choice would otherwise have taken in.
	 *
	 * @param array{types: string[], sections: int[], from: string, to: string} $choice
	 */
	public static function count_withheld( array $choice ): int {
		return self::count( "( p.post_status = 'private' OR ( p.post_status = 'publish' AND p.post_password <> '' ) ) AND " . self::has_type( $choice['types'] ) . self::narrowed( $choice ) );
	}

	public static function count( string $condition ): int {
		global $wpdb;
		return (int) $wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->posts p WHERE $condition" );
	}

	/** @return int[] In order. */
	public static function ids_after( int $id, string $condition, int $limit ): array {
		global $wpdb;
		return array_map( 'intval', $wpdb->get_col( "SELECT p.ID FROM $wpdb->posts p WHERE p.ID > $id AND $condition ORDER BY p.ID LIMIT $limit" ) );
	}

	/** @param string[] $types */
	private static function has_type( array $types ): string {
		return 'p.post_type IN ( ' . Queue_Query::sql_list( $types ) . ' )';
	}

	/** @param array{sections: int[], from: string, to: string} $choice */
	private static function narrowed( array $choice ): string {
		global $wpdb;
		$sections = implode( ' OR ', array_map( array( Sections::class, 'condition' ), $choice['sections'] ) );
		return ( $sections ? " AND ( $sections )" : '' )
			. ( $choice['from'] ? $wpdb->prepare( ' AND p.post_date >= %s', "{$choice['from']} 00:00:00" ) : '' )
			. ( $choice['to'] ? $wpdb->prepare( ' AND p.post_date <= %s', "{$choice['to']} 23:59:59" ) : '' );
	}
}
