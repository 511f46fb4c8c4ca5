<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Queue\Queue_Page;
use HonestHeadlines\Queue\Sections;

/** Bar charts that are tables too: each bar's figures stand beside it, so nothing rests on sight or on colour. */
final class Chart {
	public static function html( Archive $archive ): string {
		$by_section = $archive->by_section();
		$months     = array();
		$sections   = array();
		foreach ( $archive->by_month() as $month => $counts ) {
			$months[] = array( Months::label( $month ), compact( 'month' ), $counts );
		}
		_prime_term_caches( array_filter( array_keys( $by_section ) ), false );
		foreach ( $by_section as $section => $counts ) {
			$sections[] = $section
				? array( get_term( $section, Sections::taxonomy() )->name ?? '', compact( 'section' ), $counts )
				: array( __( 'No section', 'honest-headlines' ), array(), $counts );
		}
		return $months
			? self::table( 'month', __( 'Open findings by month', 'honest-headlines' ), __( 'Month', 'honest-headlines' ), $months )
				. self::table( 'section', __( 'Open findings by section', 'honest-headlines' ), __( 'Section', 'honest-headlines' ), $sections )
			: '';
	}

	/** @param array<int, array{string, array<string, int|string>, array<string, int>}> $rows Each has a name, the queue's filter for it, and its counts. */
	private static function table( string $id, string $title, string $group, array $rows ): string {
		$most = max( array( 1, ...array_column( array_column( $rows, 2 ), 'findings' ) ) );
		$head = sprintf( '<th scope="col" class="is-name">%s</th><th scope="col" class="is-bar">%s</th>', esc_html( $group ), esc_html__( 'Findings', 'honest-headlines' ) );
		foreach ( self::columns() as $column => $label ) {
			$key   = in_array( $column, Kinds::ALL, true ) ? "<span class=\"honest-headlines-key is-$column\"></span>" : '';
			$head .= sprintf( '<th scope="col" class="is-count">%s%s</th>', esc_html( $label ), $key );
		}
		return sprintf(
			'<h2 id="honest-headlines-by-%1$s">%2$s</h2><div class="honest-headlines-chart" role="region" aria-labelledby="honest-headlines-by-%1$s" tabindex="0"><table class="widefat striped" aria-labelledby="honest-headlines-by-%1$s"><thead><tr>%3$s</tr></thead><tbody>%4$s</tbody></table></div>',
			$id,
			esc_html( $title ),
			$head,
			implode( '', array_map( static fn ( array $row ): string => self::row( $most, ...$row ), $rows ) )
		);
	}

	/**
	 * @param array<string, int|string> $filter
	 * @param array<string, int>        $counts
	 */
	private static function row( int $most, string $name, array $filter, array $counts ): string {
		$name = esc_html( $name );
		if ( $filter && $counts['findings'] ) {
			$name = sprintf( '<a href="%s">%s</a>', esc_url( Queue_Page::url( $filter + array( 'status' => 'publish' ) ) ), $name );
		}
		$bar = array_map( static fn ( string $kind ): string => $counts[ $kind ] ? sprintf( '<span class="is-%s" style="width: %.2F%%"></span>', $kind, 100 * $counts[ $kind ] / $most ) : '', Kinds::ALL );
		// A zero would pass for a clean month.
		$count = static fn ( string $column ): string => $counts['unchecked'] === $counts['posts'] && ! $counts[ $column ] ? '&#8212;' : number_format_i18n( $counts[ $column ] );
		return sprintf(
			'<tr><th scope="row">%s</th><td><div class="honest-headlines-bar"><strong>%s</strong><div aria-hidden="true">%s</div></div></td>%s</tr>',
			$name,
			$count( 'findings' ),
			implode( '', $bar ),
			implode( '', array_map( static fn ( string $column ): string => '<td class="is-count">' . $count( $column ) . '</td>', array_keys( self::columns() ) ) )
		);
	}

	/** @return array<string, string> */
	private static function columns(): array {
		return Kinds::labels() + array(
			'posts'     => __( 'Published posts', 'honest-headlines' ),
			'unchecked' => __( 'Not checked', 'honest-headlines' ),
		);
	}
}
