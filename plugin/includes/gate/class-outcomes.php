<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Desk\Statuses;
use HonestHeadlines\Storage\Bookkeeping;
use WP_Error;

/** Writes down what the gate did, and remembers it for whoever must answer this request. */
final class Outcomes {
	/** @var WP_Error[] In the order in which they happened. */
	public array $refusals = array();

	/** @var int[] The posts that went out with open findings, or unchecked. */
	public array $warned = array();

	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	/** @param string $event "published", "scheduled" or "edited". */
	public function passed( string $event, int $post_id, Ruling $ruling ): void {
		if ( $ruling->warnings || '' !== $ruling->gap() ) {
			$this->warned[] = $post_id;
		}
		$this->record( $event, $post_id, $ruling, Ruling::lines( $ruling->warnings ) );
	}

	/** The post has its new words, and is not published. */
	public function held( int $post_id, Ruling $ruling ): void {
		$this->refuse( 'held', $post_id, $ruling, __( 'The post is saved, but held for the fact-check desk.', 'honest-headlines' ) );
	}

	/** The post keeps its old words, and the new ones wait beside it. */
	public function held_edit( Manuscript $edit, Ruling $ruling ): void {
		if ( ! Bookkeeping::attempt( fn () => $this->desk->held_edits->add( $edit ) ) ) {
			_wp_put_post_revision( $edit->columns() + get_post( $edit->post_id, ARRAY_A ), true );
		}
		$outcome = Statuses::is_live( get_post_status( $edit->post_id ) )
			? __( 'Your edit is kept, but held for the fact-check desk. Readers still see the earlier version.', 'honest-headlines' )
			: __( 'Your edit is kept, but held for the fact-check desk. The earlier version is still scheduled.', 'honest-headlines' );
		$this->refuse( 'edit_held', $edit->post_id, $ruling, $outcome );
	}

	/** The message quotes nothing from the post, because some clients show it as markup. */
	private function refuse( string $event, int $post_id, Ruling $ruling, string $outcome ): void {
		$kinds = array_intersect_key( Kinds::labels(), array_column( $ruling->blocking, null, 'kind' ) );
		/* translators: %s: a list of kinds of finding. */
		$needs = $kinds ? sprintf( __( 'To correct or have signed off: %s.', 'honest-headlines' ), implode( wp_get_list_item_separator(), $kinds ) ) : $ruling->describe_gap();
		$data  = array(
			'status'  => 409,
			'post_id' => $post_id,
			'causes'  => $ruling->causes(),
		);

		$this->refusals[] = new WP_Error( "honest_headlines_$event", "$outcome $needs", $data );
		$this->record( $event, $post_id, $ruling, $ruling->causes() );

		/** Documented in docs/hooks.md. */
		do_action( 'honest_headlines_held', $post_id, $ruling->causes() );
	}

	/** @param string[] $lines */
	private function record( string $event, int $post_id, Ruling $ruling, array $lines ): void {
		Bookkeeping::attempt(
			function () use ( $event, $post_id, $ruling, $lines ): void {
				$verdict = $ruling->review->verdict;
				if ( '' !== $ruling->gap() ) {
					$this->desk->trail->append( 'not_checked', $post_id, $ruling->describe_gap(), '', $verdict->hash );
				}
				$this->desk->trail->append( $event, $post_id, implode( "\n", $lines ), '', $verdict->hash );
				// A new post had no ID when it was judged.
				if ( ! $ruling->review->copy->post_id ) {
					$this->desk->keep( $post_id, $verdict );
				}
				$this->desk->refresh( $post_id );
			}
		);
	}
}
