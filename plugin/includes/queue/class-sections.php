<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

/** A newsroom's sections are the terms of one taxonomy. */
final class Sections {
	public static function taxonomy(): string {
		/** Documented in docs/hooks.md. */
		$taxonomy = (string) apply_filters( 'honest_headlines_section_taxonomy', 'category' );
		return taxonomy_exists( $taxonomy ) ? $taxonomy : 'category';
	}

	/** As plain text, after those above it, since two can share a name. */
	public static function path( int $term_id ): string {
		$format = array(
			'link'      => false,
			'separator' => "\n",
		);
		$names  = explode( "\n", trim( get_term_parents_list( $term_id, self::taxonomy(), $format ) ) );
		return wp_specialchars_decode( implode( ' › ', $names ), ENT_QUOTES );
	}

	/** @return int[] A post's own sections, and those above them. */
	public static function holding( int $post_id ): array {
		$own = array_column( get_the_terms( $post_id, self::taxonomy() ) ?: array(), 'term_id' );
		return array_merge( $own, ...array_map( static fn ( int $id ): array => get_ancestors( $id, self::taxonomy(), 'taxonomy' ), $own ) );
	}

	/** A condition on the posts table `p`. As on the Posts list, a section includes those below it. */
	public static function condition( int $term_id ): string {
		global $wpdb;
		$terms = implode( ',', array_map( 'intval', array_merge( array( $term_id ), get_term_children( $term_id, self::taxonomy() ) ) ) );
		return "p.ID IN ( SELECT tr.object_id FROM $wpdb->term_relationships tr JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id WHERE tt.term_id IN ( $terms ) )";
	}
}
