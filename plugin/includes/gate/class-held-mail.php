<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Reading;
use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Queue\Mail;
use WP_Post;

/** Nobody is at the screen when a scheduled post is held, so its author and the desk are told by e-mail. */
final class Held_Mail {
	public static function send( WP_Post $post, Ruling $ruling ): void {
		$desk = get_users(
			array(
				'capability' => Capabilities::FACT_CHECK,
				'fields'     => 'ID',
			)
		);

		/** Documented in docs/hooks.md. */
		$desk  = (array) apply_filters( 'honest_headlines_desk_recipients', array_map( 'intval', $desk ), $post->ID );
		$desk  = array_filter( $desk, static fn ( $user_id ): bool => user_can( (int) $user_id, 'edit_post', $post->ID ) );
		$users = array_filter( array_map( 'get_userdata', array_unique( array_merge( array( (int) $post->post_author ), $desk ) ) ) );
		foreach ( $users as $user ) {
			Mail::send( $user, static fn (): array => self::compose( $post, $ruling ) );
		}
	}

	/** @return array{string, string[]} */
	private static function compose( WP_Post $post, Ruling $ruling ): array {
		$headline   = Reading::text_of( $post->post_title );
		$paragraphs = array(
			/* translators: 1: a headline. 2: a date and time. */
			sprintf( __( '“%1$s” was scheduled for %2$s. It has not gone out, and is now pending review, because of this:', 'honest-headlines' ), $headline, wp_date( 'Y-m-d H:i T', (int) strtotime( "$post->post_date_gmt UTC" ) ) ),
			implode( "\n", $ruling->causes() ),
			__( 'Correct it or have it signed off, then publish it:', 'honest-headlines' ) . "\n" . Gate_Page::url( $post->ID ),
		);
		/* translators: %s: a headline. */
		return array( sprintf( __( 'Held, not published: %s', 'honest-headlines' ), $headline ), $paragraphs );
	}
}
