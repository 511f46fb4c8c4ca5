<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Ledger\Ledger_Page;

/** Each post's standing, on the Posts list of every enabled type. */
final class Posts_Column {
	private const NAME = 'honest_headlines';

	private Desk $desk;
	private Assignments $assignments;

	public function __construct( Desk $desk, Assignments $assignments ) {
		$this->desk        = $desk;
		$this->assignments = $assignments;
	}

	public function register(): void {
		foreach ( $this->desk->settings->stored()['post_types'] as $type ) {
			add_filter( "manage_{$type}_posts_columns", array( $this, 'add' ) );
			add_action( "manage_{$type}_posts_custom_column", array( $this, 'render' ), 10, 2 );
		}
	}

	/**
	 * @param array<string, string> $columns
	 * @return array<string, string>
	 */
	public function add( array $columns ): array {
		$after_title = 1 + (int) array_search( 'title', array_keys( $columns ), true );
		return array_slice( $columns, 0, $after_title ) + array( self::NAME => esc_html__( 'Fact-check', 'honest-headlines' ) ) + $columns;
	}

	public function render( string $column, int $post_id ): void {
		// The list also shows an author other people's posts, whose findings are not theirs to see.
		if ( self::NAME !== $column || ! current_user_can( 'edit_post', $post_id ) ) {
			return;
		}
		$review = $this->desk->index->reviews->read( 'SELECT * FROM %i WHERE post_id = %d', $post_id )[0] ?? array();
		echo Status::html( $review, Sign_Off::is_allowed( $post_id ) && 'trash' !== get_post_status( $post_id ) ? Ledger_Page::url( $post_id ) : null );
		$checker = get_userdata( $this->assignments->checker_of( $post_id ) );
		if ( $checker ) {
			/* translators: %s: a person's name. */
			echo Status::detail( sprintf( __( 'Assigned to %s', 'honest-headlines' ), $checker->display_name ) );
		}
	}
}
