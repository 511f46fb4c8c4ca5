<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Review;

/** Reads the queue from the review index. */
final class Queue_Query {
	private Desk $desk;
	private Assignments $assignments;

	public function __construct( Desk $desk, Assignments $assignments ) {
		$this->desk        = $desk;
		$this->assignments = $assignments;
	}

	/** @return array<string, int> How many posts each view holds under the filter. */
	public function counts( Queue_Filter $filter ): array {
		$sums = array_map( static fn ( string $view ): string => 'SUM( CASE WHEN ' . self::view( $view ) . " THEN 1 ELSE 0 END ) AS `$view`", Queue_Filter::VIEWS );
		return array_map( 'intval', self::read( 'SELECT ' . implode( ', ', $sums ) . $this->from( $filter ) )[0] ?? array_fill_keys( Queue_Filter::VIEWS, 0 ) );
	}

	/** @return array<int, array<string, string|null>> Rows of the review index, each with its `checker`. */
	public function rows( Queue_Filter $filter, int $offset, int $limit ): array {
		$column = 'findings' === $filter->orderby ? 'r.open_count' : 'p.post_date';
		return self::read( 'SELECT r.*, a.user_id AS checker' . $this->from( $filter ) . ' AND ' . self::view( $filter->view ) . " ORDER BY $column $filter->order, p.ID $filter->order LIMIT $offset, $limit" );
	}

	/**
	 * @param int[] $post_ids
	 * @return array<int, array<int, array<string, string>>> By post, those of the headline first.
	 */
	public function findings( array $post_ids ): array {
		$by_post = array();
		foreach ( $this->desk->index->findings->read( 'SELECT post_id, kind, field, is_wrong, quote, explanation FROM %i WHERE post_id IN ( ' . implode( ',', array( 0, ...array_map( 'intval', $post_ids ) ) ) . " ) ORDER BY CASE WHEN field = 'headline' THEN 0 ELSE 1 END, kind" ) as $row ) {
			$by_post[ (int) $row['post_id'] ][] = $row;
		}
		return $by_post;
	}

	/** @return int[] Everybody who has written anything. */
	public function authors(): array {
		global $wpdb;
		return array_map( 'intval', $wpdb->get_col( "SELECT DISTINCT post_author FROM $wpdb->posts" ) );
	}

	/** The posts table as `p`, read from one index. Its rows hold whole articles, so ask it only for ID, type, status and date. */
	public static function posts(): string {
		return "{$GLOBALS['wpdb']->posts} p FORCE INDEX ( type_status_date )";
	}

	/** @param string[] $values */
	public static function sql_list( array $values ): string {
		return "'" . implode( "','", esc_sql( $values ) ) . "'";
	}

	private static function view( string $view ): string {
		$conditions = array(
			// Not the flagged state, which a post leaves for a moment with each save. Until a held edit is applied, readers still see the old text.
			Queue_Filter::OPEN     => '( r.open_count > 0 OR r.has_held_edit = 1 )',
			Review::CLEAR          => "r.state = 'clear' AND r.has_held_edit = 0",
			Queue_Filter::MINE     => 'a.user_id = ' . get_current_user_id(),
			Queue_Filter::ASSIGNED => 'a.user_id IS NOT NULL',
			// A post can have findings from the part of its check that did run.
			Review::UNCHECKED      => "r.gap <> ''",
		);
		return $conditions[ $view ] ?? "r.state = '$view'";
	}

	private function from( Queue_Filter $filter ): string {
		global $wpdb;
		$like       = static fn ( string $words ): string => '%' . $wpdb->esc_like( $words ) . '%';
		$conditions = array(
			$this->editable(),
			$filter->status ? $wpdb->prepare( 'p.post_status = %s', $filter->status ) : '',
			$filter->author ? self::written_by( $filter->author ) : '',
			$filter->section ? Sections::condition( $filter->section ) : '',
			$filter->kind ? $wpdb->prepare( 'r.post_id IN ( SELECT post_id FROM %i WHERE kind = %s )', $this->desk->index->findings->name(), $filter->kind ) : '',
			$filter->month ? $wpdb->prepare( 'SUBSTR( p.post_date, 1, 7 ) = %s', $filter->month ) : '',
			// A title's "&" is saved as it was typed or as an entity, depending on who saved it.
			'' !== $filter->search ? $wpdb->prepare( "p.ID IN ( SELECT ID FROM $wpdb->posts WHERE post_title LIKE %s OR post_title LIKE %s )", $like( $filter->search ), $like( htmlspecialchars( $filter->search, ENT_NOQUOTES ) ) ) : '',
		);
		return ' FROM ' . self::posts() . " JOIN {$this->desk->index->reviews->name()} r ON r.post_id = p.ID LEFT JOIN {$this->assignments->table->name()} a ON a.post_id = r.post_id WHERE " . implode( ' AND ', array_filter( $conditions ) );
	}

	private static function written_by( int $user_id ): string {
		return "p.ID IN ( SELECT ID FROM {$GLOBALS['wpdb']->posts} FORCE INDEX ( post_author ) WHERE post_author = $user_id )";
	}

	/** What `edit_post` comes to, as a condition, so that counts and pages agree with the rows shown. */
	private function editable(): string {
		$conditions = array( '1 = 0' );
		foreach ( array_filter( array_map( 'get_post_type_object', $this->desk->settings->stored()['post_types'] ) ) as $type ) {
			$statuses = array_diff(
				array_keys( Queue_Filter::statuses() ),
				current_user_can( $type->cap->edit_published_posts ?? $type->cap->edit_posts ) ? array() : array( 'publish', 'future' )
			);
			$own      = self::written_by( get_current_user_id() );
			$whose    = current_user_can( $type->cap->edit_private_posts ?? $type->cap->edit_posts ) ? '1 = 1' : "( $own OR p.post_status <> 'private' )";
			if ( current_user_can( $type->cap->edit_posts ) ) {
				$conditions[] = sprintf( '( p.post_type = %s AND p.post_status IN ( %s ) AND %s )', self::sql_list( array( $type->name ) ), self::sql_list( $statuses ), current_user_can( $type->cap->edit_others_posts ) ? $whose : $own );
			}
		}
		return '( ' . implode( ' OR ', $conditions ) . ' )';
	}

	/** @return array<int, array<string, string|null>> */
	private static function read( string $sql ): array {
		return $GLOBALS['wpdb']->get_results( $sql, ARRAY_A ) ?: array();
	}
}
