<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Markup;
use HonestHeadlines\Article\Reading;
use WP_Error;

/** Tells people what the gate did in Quick Edit, bulk edit, the classic editor and the revisions screen. */
final class Admin_Refusals {
	private const HELD   = 'honest-headlines-held';
	private const WARNED = 'honest-headlines-warned';

	private Outcomes $outcomes;

	public function __construct( Outcomes $outcomes ) {
		$this->outcomes = $outcomes;
	}

	public function register(): void {
		// Quick Edit shows any answer but a table row as an error, and keeps its form open.
		add_action( 'wp_ajax_inline-save', fn () => ob_start( array( $this, 'replace_row' ) ), 0 );
		add_filter( 'wp_redirect', array( $this, 'mark_redirect' ) );
		add_filter( 'removable_query_args', static fn ( array $names ): array => array_merge( $names, array( self::HELD, self::WARNED ) ) );
		add_action( 'admin_notices', array( $this, 'show_notices' ) );
	}

	public function replace_row( string $row ): string {
		$refusal = $this->outcomes->refusals[0] ?? null;
		return $refusal ? esc_html( $refusal->get_error_message() . ' ' . implode( ' ', $refusal->get_error_data()['causes'] ) ) : $row;
	}

	/**
	 * @param string|false $location
	 * @return string|false
	 */
	public function mark_redirect( $location ) {
		$has_news = $this->outcomes->refusals || $this->outcomes->warned;
		// Rewriting a query changes its spelling, which would break another plugin's signed address.
		if ( ! $location || ! is_admin() || ! ( $has_news ? str_contains( $location, '/wp-admin/' ) : preg_match( '/[?&](' . self::HELD . '|' . self::WARNED . ')=/', $location ) ) ) {
			return $location;
		}
		$held     = array_unique( array_map( static fn ( WP_Error $refusal ): int => $refusal->get_error_data()['post_id'], $this->outcomes->refusals ) );
		$location = remove_query_arg( array( self::HELD, self::WARNED ), $location );
		if ( $held ) {
			// WordPress would announce "Post published", or count held posts as updated.
			wp_parse_str( (string) wp_parse_url( $location, PHP_URL_QUERY ), $query );
			$location = add_query_arg(
				array(
					self::HELD => implode( '-', $held ),
					'message'  => false,
					'updated'  => max( 0, (int) ( $query['updated'] ?? 0 ) - count( $held ) ) ?: false,
				),
				$location
			);
		}
		return $this->outcomes->warned ? add_query_arg( self::WARNED, implode( '-', array_unique( $this->outcomes->warned ) ), $location ) : $location;
	}

	public function show_notices(): void {
		self::notice( self::HELD, 'error', __( 'Held for the fact-check desk. The text is kept, and readers see no change:', 'honest-headlines' ) );
		self::notice( self::WARNED, 'warning', __( 'Saved with open findings, or without a full check:', 'honest-headlines' ) );
	}

	private static function notice( string $argument, string $type, string $message ): void {
		$links = array();
		foreach ( is_string( $_GET[ $argument ] ?? null ) ? array_map( 'intval', explode( '-', $_GET[ $argument ] ) ) : array() as $post_id ) {
			if ( $post_id && get_post( $post_id ) && current_user_can( 'edit_post', $post_id ) ) {
				$headline = Reading::text_of( get_post( $post_id )->post_title ) ?: __( '(no title)', 'honest-headlines' );
				$links[]  = sprintf( '<a href="%s">%s</a>', esc_url( Gate_Page::url( $post_id ) ), Markup::of( $headline ) );
			}
		}
		if ( $links ) {
			wp_admin_notice( esc_html( $message ) . '<br>' . implode( '<br>', $links ), compact( 'type' ) );
		}
	}
}
