<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Review;
use HonestHeadlines\Desk\Verdict;

/** A post's standing, in the same words wherever it is listed. */
final class Status {
	private const ICONS = array(
		Review::FLAGGED   => 'warning',
		Review::WAITING   => 'clock',
		Review::UNCHECKED => 'editor-help',
		Review::CLEAR     => 'yes-alt',
	);

	public static function label( string $state, int $open ): string {
		$labels = array(
			/* translators: %d: a number of findings. */
			Review::FLAGGED => sprintf( _n( '%d open finding', '%d open findings', $open, 'honest-headlines' ), $open ),
			Review::WAITING => __( 'Waiting for a check', 'honest-headlines' ),
			Review::CLEAR   => __( 'No open findings', 'honest-headlines' ),
		);
		return $labels[ $state ] ?? __( 'Not checked', 'honest-headlines' );
	}

	/** @param array<string, string|null> $review A row of the review index; empty for a post that has none. */
	public static function html( array $review, ?string $url = null ): string {
		$state = $review['state'] ?? Review::UNCHECKED;
		$label = esc_html( self::label( $state, (int) ( $review['open_count'] ?? 0 ) ) );
		return sprintf(
			'<span class="honest-headlines-status is-%s"><span class="dashicons dashicons-%s" aria-hidden="true"></span>%s</span>%s%s',
			esc_attr( $state ),
			self::ICONS[ $state ] ?? 'editor-help',
			$url ? sprintf( '<a href="%s">%s</a>', esc_url( $url ), $label ) : $label,
			empty( $review['gap'] ) ? '' : self::detail( Verdict::explain_gap( $review['gap'] ) ),
			empty( $review['has_held_edit'] ) ? '' : self::detail( __( 'An edit is held.', 'honest-headlines' ) )
		);
	}

	public static function detail( string $text ): string {
		return '<span class="honest-headlines-detail">' . esc_html( $text ) . '</span>';
	}

	/** Unlike esc_html(), it takes "&lt;" in plain text for four characters, and not for an entity. */
	public static function escape( string $text ): string {
		return htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	}
}
