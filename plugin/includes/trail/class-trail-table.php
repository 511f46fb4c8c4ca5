<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

use HonestHeadlines\Article\Markup;
use HonestHeadlines\Desk\Capabilities;

/** A page of the trail, newest first. */
final class Trail_Table {
	private const PER_PAGE = 50;

	private Trail $trail;

	public function __construct( Trail $trail ) {
		$this->trail = $trail;
	}

	/** @param int $post_id 0 for the whole site. */
	public function render( int $post_id, string $page_url ): void {
		$before  = is_numeric( $_GET['before'] ?? null ) ? (int) $_GET['before'] : PHP_INT_MAX;
		$entries = $this->trail->newest( array_filter( compact( 'post_id' ) ), $before, self::PER_PAGE + 1 );
		if ( ! $entries ) {
			printf( '<p>%s</p>', esc_html__( 'Nothing is on the record yet.', 'honest-headlines' ) );
			return;
		}
		$headings = array( __( 'When', 'honest-headlines' ), __( 'Who', 'honest-headlines' ), __( 'What', 'honest-headlines' ), __( 'Headline', 'honest-headlines' ), __( 'About', 'honest-headlines' ), __( 'Note', 'honest-headlines' ) );
		printf( '<table class="widefat striped" style="overflow-wrap: break-word"><thead><tr><th scope="col">%s</th></tr></thead><tbody>', implode( '</th><th scope="col">', array_map( 'esc_html', $headings ) ) );
		array_map( array( self::class, 'row' ), array_filter( array_slice( $entries, 0, self::PER_PAGE ), array( Entries::class, 'is_readable' ) ) );
		echo '</tbody></table><p>';
		if ( count( $entries ) > self::PER_PAGE ) {
			self::link( add_query_arg( 'before', $entries[ self::PER_PAGE - 1 ]['id'], $page_url ), __( 'Older entries', 'honest-headlines' ) );
		}
		if ( current_user_can( Capabilities::FACT_CHECK ) ) {
			self::link( Trail_Page::export_url( $post_id ), __( 'Export as CSV', 'honest-headlines' ) );
		}
		echo '</p>';
	}

	/** @param array<string, int|string> $entry */
	private static function row( array $entry ): void {
		$headline = Markup::of( $entry['headline'] );
		printf(
			'<tr><td style="white-space: nowrap">%s</td><td>%s</td><td>%s</td><td>%s</td><td>%s</td><td>%s</td></tr>',
			esc_html( Entries::local_time( $entry['recorded_at'] ) ),
			Markup::of( Entries::name_of( $entry['user_id'] ) ),
			Markup::of( Entries::label_of( $entry['event'] ) ),
			$entry['post_id'] && current_user_can( Capabilities::FACT_CHECK ) ? sprintf( '<a href="%s">%s</a>', esc_url( Trail_Page::url( $entry['post_id'] ) ), $headline ) : $headline,
			Markup::lines( $entry['subject'] ),
			Markup::lines( $entry['note'] )
		);
	}

	private static function link( string $url, string $label ): void {
		printf( '<a class="button" href="%s">%s</a> ', esc_url( $url ), esc_html( $label ) );
	}
}
