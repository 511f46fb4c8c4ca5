<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Desk\Verdict;

/** All that the ledger's screen shows. */
final class Ledger_View {
	private Desk $desk;
	private Sources $sources;

	public function __construct( Desk $desk, Sources $sources ) {
		$this->desk    = $desk;
		$this->sources = $sources;
	}

	/**
	 * Checks the post first, unless a whole verdict is stored.
	 *
	 * @return array<string, mixed>
	 */
	public function current( int $post_id ): array {
		return $this->of( $this->desk->check( $post_id ) );
	}

	/** @return array<string, mixed> */
	public function of( Review $review ): array {
		$copy    = $review->copy;
		$sources = $this->sources->of( $copy->post_id );
		$gap     = $review->verdict->gap ?? '';
		return array(
			'headline' => $copy->headline,
			'state'    => $review->state(),
			'gap'      => '' === $gap ? null : Verdict::explain_gap( $gap ),
			'model'    => $review->verdict ? $review->verdict->model() : null,
			'is_held'  => null !== $this->desk->held_edits->under_review( $copy->post_id ),
			'rows'     => ( new Rows( $copy, $review->verdict->answers ?? array(), $sources, true ) )->of( $review->findings ),
			'sources'  => array_map(
				static fn ( array $source ): array => array(
					'id'           => (int) $source['id'],
					'name'         => $source['name'],
					'unread_pages' => $source['unread_pages'],
					'byline'       => Byline::of( (int) $source['user_id'], $source['added_at'] ),
				),
				array_values( $sources )
			),
		);
	}
}
