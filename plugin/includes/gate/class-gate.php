<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Desk\Statuses;
use HonestHeadlines\Desk\Verdict;
use HonestHeadlines\Post_Access;

/** Rules on whether words may go before readers. The guards ask it, each for its own way of getting them there. */
final class Gate {
	private const SECONDS       = 5;
	private const HURRY_SECONDS = 30;

	public Desk $desk;
	public Overrides $overrides;
	public Outcomes $outcomes;

	/** @var array<string, int> By the address of a server whose models have kept this request waiting. */
	private array $hurry_until = array();

	public function __construct( Desk $desk ) {
		$this->desk      = $desk;
		$this->overrides = new Overrides( $desk->trail );
		$this->outcomes  = new Outcomes( $desk );
	}

	public function register( Post_Access $access ): void {
		$meta  = new Incoming_Meta();
		$saves = new Save_Guard( $this, $meta );
		$parts = array(
			$meta,
			$saves,
			new Status_Guard( $this, $saves ),
			new Meta_Guard( $this, $meta ),
			new Api_Refusals( $this->outcomes ),
			new Admin_Refusals( $this->outcomes ),
			new Gate_Controller( $this, $access ),
			new Gate_Page( $this, $access ),
		);
		foreach ( $parts as $part ) {
			$part->register();
		}
	}

	/** @return array<string, string> By kind of finding. */
	public function modes( int $post_id ): array {
		$modes = $this->desk->settings->gate();

		/** Documented in docs/hooks.md. */
		return array_intersect_key( (array) apply_filters( 'honest_headlines_gate_modes', $modes, $post_id ), $modes ) + $modes;
	}

	public function can_hold( int $post_id ): bool {
		return in_array( 'require', $this->modes( $post_id ), true );
	}

	/** An import has nobody to warn, and a site without a server nothing to warn of. */
	public function watches( int $post_id, string $post_type ): bool {
		if ( ! $this->desk->covers( $post_type ) ) {
			return false;
		}
		$this->desk->schema->migrate();
		$can_warn = $this->desk->settings->is_connected() && ! ( defined( 'WP_IMPORTING' ) && WP_IMPORTING );
		return $this->can_hold( $post_id ) || ( $can_warn && in_array( 'warn', $this->modes( $post_id ), true ) );
	}

	/**
	 * Checks on the spot if it must.
	 *
	 * @param Copy|null $current The words that this text would replace, if they are past the gate already.
	 */
	public function rule( Copy $copy, ?Copy $current ): Ruling {
		return $this->rule_by( fn ( Copy $words ): Review => $this->check( $words ), $copy, $current );
	}

	/** What the gate would say if these words were saved to their post and published. */
	public function preview( Manuscript $manuscript, bool $may_check ): Ruling {
		$post    = get_post( $manuscript->post_id );
		$copy    = new Copy( $manuscript );
		$current = Statuses::is_live( $post->post_status ) ? new Copy( Manuscript::of( $post ) ) : null;
		return $may_check ? $this->rule( $copy, $current ) : $this->rule_by( array( $this->desk, 'review_copy' ), $copy, $current );
	}

	/** After one timeout, the rest of a bulk edit has only its numbers checked, or the request itself would time out. */
	private function check( Copy $copy ): Review {
		$server = $this->desk->settings->url();
		if ( time() < ( $this->hurry_until[ $server ] ?? 0 ) && ! wp_doing_cron() ) {
			return $this->desk->check_copy( $copy, 0.0 );
		}

		/** Documented in docs/hooks.md. */
		$review = $this->desk->check_copy( $copy, (float) apply_filters( 'honest_headlines_gate_seconds', self::SECONDS ) );
		if ( 'timeout' === $review->verdict->gap ) {
			$this->hurry_until[ $server ] = time() + self::HURRY_SECONDS;
		}
		return $review;
	}

	/** @param callable(Copy): Review $review_of */
	private function rule_by( callable $review_of, Copy $copy, ?Copy $current ): Ruling {
		$ruling = new Ruling( $review_of( $copy ) );
		$modes  = $this->modes( $copy->post_id );
		$open   = array_filter( $ruling->review->open(), static fn ( Finding $finding ): bool => 'off' !== $modes[ $finding->kind ] );
		if ( $current && $current->hash() === $copy->hash() ) {
			$ruling->warnings = $open;
			return $ruling;
		}

		$ruling->blocking = array_filter( $open, static fn ( Finding $finding ): bool => 'require' === $modes[ $finding->kind ] );
		// What readers can see already holds no edit back, or two mistakes could not be corrected one at a time.
		if ( $ruling->blocking && $current ) {
			$ruling->blocking = array_diff_key( $ruling->blocking, $review_of( $current )->open() );
		}
		$ruling->warnings = array_diff_key( $open, $ruling->blocking );
		// The setting is for a server that is down. If it also covered text that is too long, padding would open the gate.
		$ruling->is_gap_blocking = '' !== $ruling->gap()
			&& $this->can_hold( $copy->post_id )
			&& ( 'hold' === $this->desk->settings->when_unchecked() || in_array( $ruling->gap(), Verdict::TEXT_FAULTS, true ) );
		$this->overrides->apply_to( $ruling );
		return $ruling;
	}
}
