<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Queue\Queue_Query;
use HonestHeadlines\Queue\Sections;

/** The published posts of the enabled types, and what is known of them. */
final class Archive {
	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	/** The highest ID that is not above this one; 0 when there is none. */
	public function post_from( int $id ): int {
		global $wpdb;
		// CONCAT keeps the database on the primary key. By the index on type and status, it would sort the whole archive for each post.
		return (int) $wpdb->get_var( "SELECT p.ID FROM $wpdb->posts p WHERE p.ID <= $id AND " . $this->published( "CONCAT( p.post_type, '' )" ) . ' ORDER BY p.ID DESC LIMIT 1' );
	}

	public function count_up_to( int $id ): int {
		global $wpdb;
		return (int) $wpdb->get_var( 'SELECT COUNT(*) FROM ' . Queue_Query::posts() . " WHERE p.ID <= $id AND " . $this->published() );
	}

	/** @return array<string, array<string, int>> By `YYYY-MM`, newest first. */
	public function by_month(): array {
		$months = $this->tally( 'SUBSTR( p.post_date, 1, 7 )', '' );
		krsort( $months );
		return $months;
	}

	/** @return array<int, array<string, int>> By term ID, or 0 for none; most findings first. A post counts in each of its sections. */
	public function by_section(): array {
		global $wpdb;
		$terms = $wpdb->get_results( $wpdb->prepare( "SELECT term_taxonomy_id, term_id FROM $wpdb->term_taxonomy WHERE taxonomy = %s", Sections::taxonomy() ) );
		$terms = array( 0 ) + array_column( $terms, 'term_id', 'term_taxonomy_id' );
		// The sum makes the database look up a post's few terms, and not try each section on each post.
		$counts   = $this->tally( 'COALESCE( tr.term_taxonomy_id, 0 )', "LEFT JOIN $wpdb->term_relationships tr ON tr.object_id = p.ID AND tr.term_taxonomy_id + 0 IN ( " . implode( ',', array_keys( $terms ) ) . ' )' );
		$sections = array_combine( array_map( static fn ( int $id ): int => (int) $terms[ $id ], array_keys( $counts ) ), $counts );
		uasort( $sections, static fn ( array $a, array $b ): int => array( $b['findings'], $b['posts'] ) <=> array( $a['findings'], $a['posts'] ) );
		return $sections;
	}

	/** @return array<int|string, array<string, int>> For each group: `posts`, `unchecked`, `findings`, and the findings of each kind. */
	private function tally( string $group, string $join ): array {
		global $wpdb;
		$index  = $this->desk->index;
		$posts  = Queue_Query::posts();
		$rest   = "$join WHERE {$this->published()} GROUP BY $group";
		$groups = array();
		foreach ( $wpdb->get_results( "SELECT $group AS name, COUNT(*) AS posts, SUM( CASE WHEN r.state <> 'waiting' AND r.gap = '' AND r.has_held_edit = 0 THEN 0 ELSE 1 END ) AS unchecked FROM $posts LEFT JOIN {$index->reviews->name()} r ON r.post_id = p.ID $rest" ) as $row ) {
			$groups[ $row->name ] = array(
				'posts'     => (int) $row->posts,
				'unchecked' => (int) $row->unchecked,
			) + array_fill_keys( array( 'findings', ...Kinds::ALL ), 0 );
		}
		foreach ( $wpdb->get_results( "SELECT $group AS name, f.kind, COUNT(*) AS total FROM $posts JOIN {$index->findings->name()} f ON f.post_id = p.ID $rest, f.kind" ) as $row ) {
			// A post may have been published between the two queries.
			if ( isset( $groups[ $row->name ] ) ) {
				$groups[ $row->name ][ $row->kind ] = (int) $row->total;
				$groups[ $row->name ]['findings']  += (int) $row->total;
			}
		}
		return $groups;
	}

	private function published( string $type = 'p.post_type' ): string {
		return "p.post_status = 'publish' AND $type IN ( " . Queue_Query::sql_list( $this->desk->settings->stored()['post_types'] ) . ' )';
	}
}
