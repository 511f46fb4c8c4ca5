<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Desk\Decisions;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Desk\Sign_Off;
use WP_User;

/** Passes a post to a checker, and back to its writer. Each method answers with an outcome that Handover_Notice words. */
final class Handover {
	public const ASSIGNED   = 'assigned';
	public const UNASSIGNED = 'unassigned';
	public const RETURNED   = 'returned';

	public const REFUSED     = 'refused';
	public const NO_CHECKER  = 'no_checker';
	public const MAIL_FAILED = 'mail_failed';

	private Desk $desk;
	private Assignments $assignments;

	public function __construct( Desk $desk, Assignments $assignments ) {
		$this->desk        = $desk;
		$this->assignments = $assignments;
	}

	public function register(): void {
		add_action( 'honest_headlines_recorded', array( $this, 'return_if_settled' ) );
		add_filter(
			'honest_headlines_trail_labels',
			static fn ( array $labels ): array => $labels + array(
				self::ASSIGNED   => __( 'Assigned', 'honest-headlines' ),
				self::UNASSIGNED => __( 'Unassigned', 'honest-headlines' ),
				self::RETURNED   => __( 'Sent back to the writer', 'honest-headlines' ),
			)
		);
	}

	/** @return array<int, string> Names by ID. */
	public static function checkers(): array {
		$users = get_users(
			array(
				'capability' => Capabilities::FACT_CHECK,
				'orderby'    => 'display_name',
				'fields'     => array( 'ID', 'display_name' ),
			)
		);
		return array_column( $users, 'display_name', 'ID' );
	}

	/** How the trail names a checker. The privacy eraser finds the entry by this ending. */
	public static function mark_of( int $user_id ): string {
		return " (#$user_id)";
	}

	/**
	 * One message tells the checker of all the posts.
	 *
	 * @param int[] $post_ids
	 * @return string[]
	 */
	public function assign( array $post_ids, int $checker_id, string $note = '' ): array {
		$checker  = get_userdata( $checker_id );
		$outcomes = array();
		$fresh    = array();
		foreach ( $post_ids as $post_id ) {
			if ( ! $this->is_allowed( $post_id ) ) {
				$outcomes[] = self::REFUSED;
			} elseif ( ! $checker || ! $checker->has_cap( Capabilities::FACT_CHECK ) || ! $checker->has_cap( 'edit_post', $post_id ) ) {
				$outcomes[] = self::NO_CHECKER;
			} else {
				$outcomes[] = self::ASSIGNED;
				if ( '' !== $note || $this->assignments->checker_of( $post_id ) !== $checker_id ) {
					$this->assignments->set( $post_id, $checker_id );
					$this->desk->trail->append( self::ASSIGNED, $post_id, $checker->display_name . self::mark_of( $checker_id ), $note );
					$fresh[] = $this->desk->refresh( $post_id );
				}
			}
		}
		return array_merge( $outcomes, $fresh ? self::tell( $checker, static fn (): array => Letters::assignment( array_filter( $fresh ), $note ) ) : array() );
	}

	public function unassign( int $post_id ): string {
		if ( ! $this->is_allowed( $post_id ) ) {
			return self::REFUSED;
		}
		if ( $this->assignments->end( $post_id ) ) {
			$this->desk->trail->append( self::UNASSIGNED, $post_id );
		}
		return self::UNASSIGNED;
	}

	/** @return string[] */
	public function send_back( int $post_id, string $note = '' ): array {
		if ( ! $this->is_allowed( $post_id ) ) {
			return array( self::REFUSED );
		}
		$this->assignments->end( $post_id );
		$this->desk->trail->append( self::RETURNED, $post_id, '', $note );
		$outcomes = array( self::RETURNED );
		foreach ( $this->writers_of( $post_id ) as $writer ) {
			$outcomes = array_merge( $outcomes, self::tell( $writer, fn (): array => Letters::homecoming( $this->desk->review( $post_id ), $note ) ) );
		}
		return $outcomes;
	}

	/**
	 * A writer should not wait on a checker who has finished, and forgot to say so.
	 *
	 * @param array{event: string, post_id: int} $entry Of the trail.
	 */
	public function return_if_settled( array $entry ): void {
		$post_id = $entry['post_id'];
		if ( ! in_array( $entry['event'], Decisions::CLOSING, true ) || ! $this->assignments->checker_of( $post_id ) ) {
			return;
		}
		// The index still holds the state from before this decision.
		$was_flagged = Review::FLAGGED === $this->desk->index->state_of( $post_id );
		if ( $was_flagged && Review::CLEAR === $this->desk->review( $post_id )->state() && $this->assignments->end( $post_id ) ) {
			$this->send_back( $post_id );
		}
	}

	private function is_allowed( int $post_id ): bool {
		return $post_id > 0 && $this->desk->covers( (string) get_post_type( $post_id ) ) && Sign_Off::is_allowed( $post_id );
	}

	/** @return WP_User[] The author, and whoever made the held edit that is under review. */
	private function writers_of( int $post_id ): array {
		$ids = array( (int) get_post( $post_id )->post_author );
		if ( $this->desk->held_edits->under_review( $post_id ) ) {
			$ids[] = $this->desk->held_edits->of( $post_id )[0]['user_id'];
		}
		// Somebody who has left the newsroom is not sent its unpublished words.
		return array_filter( array_map( 'get_userdata', array_unique( $ids ) ), static fn ( $user ): bool => $user && $user->has_cap( 'edit_posts' ) );
	}

	/** @return string[] */
	private static function tell( WP_User $user, callable $compose ): array {
		return get_current_user_id() === $user->ID || Mail::send( $user, $compose ) ? array() : array( self::MAIL_FAILED );
	}
}
