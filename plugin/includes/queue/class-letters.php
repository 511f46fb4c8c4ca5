<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Ledger\Ledger_Page;

/** The words of the desk's e-mails, each as a subject and paragraphs. */
final class Letters {
	/**
	 * @param Review[] $reviews
	 * @return array{string, string[]}
	 */
	public static function assignment( array $reviews, string $note ): array {
		$count = count( $reviews );
		$posts = array_map( static fn ( Review $review ): string => self::account_of( $review, Ledger_Page::url( $review->copy->post_id ) ), $reviews );
		/* translators: %d: a number of posts. */
		$what = 1 === $count ? self::headline_of( reset( $reviews ) ) : sprintf( _n( '%d post', '%d posts', $count, 'honest-headlines' ), $count );
		return array(
			/* translators: %s: a headline, or a count such as "3 posts". */
			sprintf( __( 'To check: %s', 'honest-headlines' ), $what ),
			/* translators: %s: a person's name. */
			array( sprintf( __( '%s has asked you for a fact check.', 'honest-headlines' ), self::sender() ), $note, ...$posts ),
		);
	}

	/** @return array{string, string[]} */
	public static function homecoming( Review $review, string $note ): array {
		return array(
			/* translators: %s: a headline. */
			sprintf( __( 'Back from the fact check: %s', 'honest-headlines' ), self::headline_of( $review ) ),
			array(
				/* translators: %s: a person's name. */
				sprintf( __( '%s has sent your post back.', 'honest-headlines' ), self::sender() ),
				$note,
				self::account_of( $review, admin_url( "post.php?post={$review->copy->post_id}&action=edit" ) ),
			),
		);
	}

	private static function account_of( Review $review, string $url ): string {
		$findings = array_map( static fn ( Finding $finding ): string => rtrim( "- {$finding->describe()} " . ( $finding->decision['note'] ?? '' ) ), array_values( $review->open() ) );
		return implode( "\n", array( self::headline_of( $review ), Status::label( $review->state(), count( $findings ) ), ...$findings, ...array( $url ) ) );
	}

	private static function headline_of( Review $review ): string {
		return '' === $review->copy->headline ? __( '(no title)', 'honest-headlines' ) : $review->copy->headline;
	}

	private static function sender(): string {
		return wp_specialchars_decode( wp_get_current_user()->display_name, ENT_QUOTES );
	}
}
