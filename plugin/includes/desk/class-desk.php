<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Server_Client;
use HonestHeadlines\Settings;
use HonestHeadlines\Storage\Bookkeeping;
use HonestHeadlines\Storage\Schema;
use HonestHeadlines\Trail\Trail;
use WP_Post;

/** Knows where each post stands. Every other part of the desk starts here. */
final class Desk {
	public const PATIENT_SECONDS = 90.0;

	public Settings $settings;
	public Schema $schema;
	public Judge $judge;
	public Decisions $decisions;
	public Held_Edits $held_edits;
	public Review_Index $index;
	public Backlog $backlog;
	public Trail $trail;

	private Verdicts $verdicts;

	public function __construct( Settings $settings, Server_Client $client, Schema $schema ) {
		$this->settings   = $settings;
		$this->schema     = $schema;
		$this->judge      = new Judge( $client, $settings );
		$this->decisions  = new Decisions();
		$this->held_edits = new Held_Edits();
		$this->index      = new Review_Index();
		$this->backlog    = new Backlog();
		$this->trail      = new Trail();
		$this->verdicts   = new Verdicts();
	}

	public function register(): void {
		$this->judge->add_stage( new Headline_Stage() );
		$this->schema->add( 'desk', array( 1 => fn () => $this->install() ) );
		( new Capabilities( $this->settings ) )->register();
		( new Background_Checks( $this ) )->register();
	}

	public function covers( string $post_type ): bool {
		return $this->settings->is_enabled_for( $post_type ) && $this->schema->is_active_here();
	}

	/** The words under review: a held edit if there is one, else the post's own. The post must exist. */
	public function manuscript_of( int $post_id ): Manuscript {
		return $this->held_edits->under_review( $post_id ) ?? Manuscript::of( get_post( $post_id ) );
	}

	public function copy_of( int $post_id ): Copy {
		return new Copy( $this->manuscript_of( $post_id ) );
	}

	/** From what is stored. It never calls the server. */
	public function review( int $post_id ): Review {
		return $this->review_copy( $this->copy_of( $post_id ) );
	}

	public function review_copy( Copy $copy ): Review {
		return $this->review_with( $copy, $this->verdicts->find( $copy->post_id, $this->judge->hash_of( $copy ) ) );
	}

	/** Calls the server unless a final verdict is stored, and brings the queue up to date. */
	public function check( int $post_id, float $seconds = self::PATIENT_SECONDS ): Review {
		$review = $this->check_copy( $this->copy_of( $post_id ), $seconds );
		$fresh  = $this->refresh( $post_id ) ?? $review;
		if ( $fresh->verdict ) {
			$fresh->verdict->retry_after = $review->verdict->retry_after;
		}
		return $fresh;
	}

	/** The same for any words, saved or not. It leaves the queue alone. */
	public function check_copy( Copy $copy, float $seconds ): Review {
		$verdict = $this->verdicts->find( $copy->post_id, $this->judge->hash_of( $copy ) );
		if ( ! $verdict || ! $verdict->is_final() ) {
			$verdict = $this->judge->judge( $copy, $seconds, $verdict->answers ?? array() );
			Bookkeeping::attempt( fn () => $this->keep( $copy->post_id, $verdict ) );
		}
		return $this->review_with( $copy, $verdict );
	}

	/** Stores a verdict, unless a better one came meanwhile. */
	public function keep( int $post_id, Verdict $verdict ): void {
		$stored = $this->verdicts->find( $post_id, $verdict->hash );
		if ( $this->reload( $post_id ) && ! ( $stored && $stored->is_final() ) ) {
			$this->verdicts->save( $post_id, $verdict, $this->judge->hash_of( $this->copy_of( $post_id ) ) );
		}
	}

	/** Call it when anything that a review rests on has changed. Null if the post is gone. */
	public function refresh( int $post_id ): ?Review {
		$before  = $this->index->state_of( $post_id );
		$written = null;
		// Another request may change the post or a decision between the reading and the writing, so read again until the two agree.
		for ( $round = 0; $round < 5; $round++ ) {
			if ( ! $this->reload( $post_id ) ) {
				$this->forget( $post_id );
				return null;
			}
			$this->held_edits->drop_those_applied( $post_id );
			$review  = $this->review( $post_id );
			$summary = json_encode( array( $review->copy->hash(), $review->state(), $review->open() ) );
			if ( $summary === $written ) {
				break;
			}
			$written = $summary;
			$this->index->save( $review, null !== $this->held_edits->under_review( $post_id ) );
			if ( ! $review->verdict ) {
				$this->backlog->add( $post_id );
			} elseif ( $review->verdict->is_final() ) {
				$this->backlog->forget( $post_id );
			} else {
				$this->backlog->ensure( $post_id, 1 );
			}
		}
		if ( $review->state() !== $before ) {
			/** Documented in docs/hooks.md. */
			do_action( 'honest_headlines_state_changed', $post_id, $review->state(), $before );
		}
		return $review;
	}

	/** The trail stays. */
	public function forget( int $post_id ): void {
		foreach ( array( $this->verdicts, $this->decisions, $this->held_edits, $this->index, $this->backlog ) as $store ) {
			$store->forget( $post_id );
		}
	}

	/** A check takes long enough for this request's cached post to go out of date. */
	public function reload( int $post_id ): ?WP_Post {
		wp_cache_delete( $post_id, 'posts' );
		wp_cache_delete( $post_id, 'post_meta' );
		return $post_id ? get_post( $post_id ) : null;
	}

	private function install(): void {
		foreach ( array( $this->verdicts, $this->decisions, $this->held_edits, $this->backlog, $this->trail ) as $store ) {
			$store->create_table();
		}
		$this->index->create_tables();
		Capabilities::install();
	}

	private function review_with( Copy $copy, ?Verdict $verdict ): Review {
		$findings  = $verdict ? $this->judge->findings( $copy, $verdict ) : array();
		$decisions = $this->decisions->of( $copy->post_id );
		// What was open stays open until the server says otherwise, or an outage would clear it.
		if ( $verdict && '' !== $verdict->gap ) {
			$findings += array_filter(
				$this->index->findings_of( $copy->post_id ),
				static fn ( Finding $old ): bool => str_contains( $copy->fields()[ $old->field ] ?? '', $old->sentence )
					&& ! ( in_array( $old->kind, array( Kinds::UNSUPPORTED, Kinds::TEASER ), true ) && isset( $verdict->answers[ $old->field ]['faithfulness'] ) )
			);
		}
		foreach ( $findings as $finding ) {
			$finding->decision = $decisions[ $finding->key ] ?? null;
		}
		return new Review( $copy, $verdict, $findings );
	}
}
