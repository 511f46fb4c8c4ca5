<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Queue\Queue_Page;

/** Fact-check > Record, and its CSV file. */
final class Trail_Page {
	private const SLUG    = 'honest-headlines-record';
	private const COLUMNS = array( 'id', 'time', 'post_id', 'headline', 'user_id', 'user', 'event', 'label', 'subject', 'note', 'hash' );

	private Trail $trail;

	public function __construct( Trail $trail ) {
		$this->trail = $trail;
	}

	public static function url( int $post_id = 0 ): string {
		return add_query_arg( 'post', $post_id ?: false, admin_url( 'admin.php?page=' . self::SLUG ) );
	}

	public static function export_url( int $post_id ): string {
		return add_query_arg( 'export', wp_create_nonce( self::SLUG ), self::url( $post_id ) );
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_page' ) );
	}

	public function add_page(): void {
		$hook = add_submenu_page( Queue_Page::SLUG, __( 'Fact-check record', 'honest-headlines' ), __( 'Record', 'honest-headlines' ), Capabilities::FACT_CHECK, self::SLUG, array( $this, 'render' ) );
		if ( $hook && isset( $_GET['export'] ) ) {
			add_action( "load-$hook", array( $this, 'export' ) );
		}
	}

	public function render(): void {
		$post_id = self::post_id();
		printf( '<div class="wrap"><h1>%s</h1><p>%s', esc_html( get_admin_page_title() ), esc_html__( 'Who decided what, and when. Entries cannot be changed.', 'honest-headlines' ) );
		if ( $post_id ) {
			printf( ' <a href="%s">%s</a>', esc_url( self::url() ), esc_html__( 'Show every post', 'honest-headlines' ) );
		}
		echo '</p>';
		( new Trail_Table( $this->trail ) )->render( $post_id, self::url( $post_id ) );
		echo '</div>';
	}

	public function export(): void {
		check_admin_referer( self::SLUG, 'export' );
		header( 'Content-Type: text/csv; charset=UTF-8' );
		header( 'Content-Disposition: attachment; filename="fact-check-record-' . gmdate( 'Y-m-d' ) . '.csv"' );
		header( 'X-Content-Type-Options: nosniff' );
		echo Csv::BOM . Csv::line( self::COLUMNS );
		foreach ( $this->trail->all( array_filter( array( 'post_id' => self::post_id() ) ) ) as $entry ) {
			echo Entries::is_readable( $entry ) ? Csv::line( wp_array_slice_assoc( Entries::exported( $entry ), self::COLUMNS ) ) : '';
			// Or every post of the archive would stay in memory.
			if ( 0 === $entry['id'] % 200 && wp_cache_supports( 'flush_runtime' ) ) {
				wp_cache_flush_runtime();
			}
		}
		exit;
	}

	private static function post_id(): int {
		return is_numeric( $_GET['post'] ?? null ) ? absint( $_GET['post'] ) : 0;
	}
}
