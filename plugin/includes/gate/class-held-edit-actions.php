<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Desk\Desk;
use WP_Error;

/** What can be done with an edit that was held. */
final class Held_Edit_Actions {
	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	/** An ordinary save, so the gate rules on it again. */
	public function apply( int $post_id, int $edit_id ): ?WP_Error {
		$edit = $this->desk->held_edits->under_review( $post_id );
		if ( ! $edit || $this->desk->held_edits->of( $post_id )[0]['id'] !== $edit_id ) {
			return new WP_Error( 'honest_headlines_text_changed', __( 'The post has been edited since. Copy what you need from the held edit into the editor.', 'honest-headlines' ) );
		}
		$words = wp_slash( $edit->columns() );
		// The words were filtered for their writer. Filtering them for this user could strip an editor's embeds.
		$as_written = static fn ( array $data, array $postarr ): array => $post_id === (int) ( $postarr['ID'] ?? 0 ) ? $words + $data : $data;
		$rest       = array(
			'ID'         => $post_id,
			'meta_input' => wp_slash( $edit->meta ),
		);
		add_filter( 'wp_insert_post_data', $as_written, 0, 2 );
		$result = wp_update_post( $words + $rest, true );
		remove_filter( 'wp_insert_post_data', $as_written, 0 );
		return is_wp_error( $result ) ? $result : null;
	}

	public function discard( int $post_id, int $edit_id ): void {
		if ( $this->desk->held_edits->discard( $post_id, $edit_id ) ) {
			$this->desk->trail->append( 'edit_discarded', $post_id );
			$this->desk->refresh( $post_id );
		}
	}
}
