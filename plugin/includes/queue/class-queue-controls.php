<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Audit\Months;
use HonestHeadlines\Desk\Kinds;

/** The drop-down lists above the queue. */
final class Queue_Controls {
	/** @param int[] $authors */
	public static function render( Queue_Filter $filter, array $authors ): void {
		$users = get_users(
			array(
				// An empty list would mean everybody.
				'include' => array( 0, $filter->author, ...$authors ),
				'blog_id' => 0,
				'orderby' => 'display_name',
				'fields'  => array( 'ID', 'display_name' ),
			)
		);
		echo '<div class="alignleft actions">';
		self::select( 'status', __( 'Filter by status', 'honest-headlines' ), array( '' => __( 'All statuses', 'honest-headlines' ) ) + Queue_Filter::statuses(), $filter->status );
		self::select( 'author', __( 'Filter by author', 'honest-headlines' ), array( '' => __( 'All authors', 'honest-headlines' ) ) + array_column( $users, 'display_name', 'ID' ), (string) $filter->author );
		printf( '<label class="screen-reader-text" for="honest-headlines-section">%s</label>', esc_html__( 'Filter by section', 'honest-headlines' ) );
		wp_dropdown_categories(
			array(
				'taxonomy'        => Sections::taxonomy(),
				'name'            => 'section',
				'id'              => 'honest-headlines-section',
				'show_option_all' => esc_html__( 'All sections', 'honest-headlines' ),
				'selected'        => $filter->section,
				'orderby'         => 'name',
				'hierarchical'    => true,
				'hide_empty'      => false,
			)
		);
		self::select( 'kind', __( 'Filter by kind of finding', 'honest-headlines' ), array( '' => __( 'All kinds', 'honest-headlines' ) ) + Kinds::labels(), $filter->kind );
		// The audit's chart leads here with a month.
		if ( $filter->month ) {
			$months = array(
				''             => __( 'All dates', 'honest-headlines' ),
				$filter->month => Months::label( $filter->month ),
			);
			self::select( 'month', __( 'Filter by date', 'honest-headlines' ), $months, $filter->month );
		}
		submit_button( __( 'Filter', 'honest-headlines' ), '', 'filter_action', false );
		echo '</div>';
	}

	/** @param array<int|string, string> $options */
	public static function select( string $name, string $label, array $options, string $chosen ): void {
		printf( '<label class="screen-reader-text" for="honest-headlines-%1$s">%2$s</label><select name="%1$s" id="honest-headlines-%1$s">', esc_attr( $name ), esc_html( $label ) );
		foreach ( $options as $value => $text ) {
			printf( '<option value="%s"%s>%s</option>', esc_attr( (string) $value ), selected( (string) $value, $chosen, false ), esc_html( $text ) );
		}
		echo '</select>';
	}
}
