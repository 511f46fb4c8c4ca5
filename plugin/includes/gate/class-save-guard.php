<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Statuses;
use WP_Post;

/** Stands in wp_insert_post(), through which both editors, Quick Edit, bulk edit, REST, XML-RPC and revisions all save. */
final class Save_Guard {
	private const NO_DATE = '0000-00-00 00:00:00';

	private const KEPT_BY_A_HELD_EDIT = array( 'post_title', 'post_content', 'post_excerpt', 'post_status', 'post_modified', 'post_modified_gmt' );

	private Gate $gate;
	private Incoming_Meta $meta;

	/** @var array<string, callable[]> What to record once WordPress has written a post, by its ID and status. */
	private array $expected = array();

	public function __construct( Gate $gate, Incoming_Meta $meta ) {
		$this->gate = $gate;
		$this->meta = $meta;
	}

	/** Last, to judge what other filters have made of the post. */
	public function register(): void {
		add_filter( 'wp_insert_post_data', array( $this, 'guard' ), PHP_INT_MAX, 2 );
	}

	/**
	 * @param array<string, mixed> $data    Slashed.
	 * @param array<string, mixed> $postarr Slashed.
	 * @return array<string, mixed>
	 */
	public function guard( array $data, array $postarr ): array {
		$post_id = (int) ( $postarr['ID'] ?? 0 );
		if ( ! Statuses::is_gated( $data['post_status'] ) || ! $this->gate->watches( $post_id, $data['post_type'] ) ) {
			return $data;
		}
		$before  = $post_id ? get_post( $post_id ) : null;
		$edit    = $this->manuscript_of( $post_id, $data, $postarr );
		$copy    = new Copy( $edit );
		$current = self::is_past_the_gate( $before, $data['post_status'] ) ? new Copy( Manuscript::of( $before ) ) : null;
		if ( $current && $current->hash() === $copy->hash() ) {
			$this->expect( $post_id, $data['post_status'], '__return_null' );
			return $data;
		}

		$ruling   = $this->gate->rule( $copy, $current );
		$outcomes = $this->gate->outcomes;
		$this->meta->remember( $edit, ! $ruling->is_held() );
		if ( ! $ruling->is_held() ) {
			$event = $current ? 'edited' : ( 'future' === $data['post_status'] ? 'scheduled' : 'published' );
			$this->expect( $post_id, $data['post_status'], static fn ( int $id ) => $outcomes->passed( $event, $id, $ruling ) );
			return $data;
		}
		// Somebody may have corrected the post, or taken it down, during the check.
		$before = $this->gate->desk->reload( $post_id );
		if ( $before && Statuses::is_gated( $before->post_status ) ) {
			$this->hold_edit( $edit, $before, $ruling );
			return self::kept_from( $before, $data ) + $data;
		}
		$data = self::unpublished( $data, $postarr, $before );
		$this->expect( $post_id, $data['post_status'], static fn ( int $id ) => $outcomes->held( $id, $ruling ) );
		return $data;
	}

	/** @param int $post_id 0 for a new post. */
	public function expect( int $post_id, string $status, callable $record ): void {
		$this->expected[ "$post_id $status" ][] = $record;
	}

	/** Returns false for a change of status that the gate has not ruled on. */
	public function complete( string $status, string $old_status, int $post_id ): bool {
		$key = ( 'new' === $old_status ? 0 : $post_id ) . " $status";
		if ( empty( $this->expected[ $key ] ) ) {
			return false;
		}
		array_pop( $this->expected[ $key ] )( $post_id );
		$this->expected = array_filter( $this->expected );
		return true;
	}

	/**
	 * @param array<string, mixed> $data
	 * @param array<string, mixed> $postarr
	 */
	private function manuscript_of( int $post_id, array $data, array $postarr ): Manuscript {
		$edit    = new Manuscript( $post_id, ...array_map( static fn ( string $field ): string => wp_unslash( (string) $data[ $field ] ), array( 'post_title', 'post_content', 'post_excerpt' ) ) );
		$certain = Incoming_Meta::changes( wp_unslash( (array) ( $postarr['meta_input'] ?? array() ) ), $edit );
		$sent    = $this->meta->sent( $edit );
		// Sending a harmless title that nothing will write must not hide the stored one.
		$edit->meta = $certain + array_filter( $sent, static fn ( $key ): bool => '' === $edit->meta_value( (string) $key ), ARRAY_FILTER_USE_KEY );
		return $edit;
	}

	private function hold_edit( Manuscript $edit, WP_Post $before, Ruling $ruling ): void {
		$edit->meta += $this->meta->footnotes( $before );
		$this->meta->remember( $edit, false );
		if ( (array) Manuscript::of( $before ) === (array) $edit ) {
			$this->gate->outcomes->held( $before->ID, $ruling );
		} else {
			$this->gate->outcomes->held_edit( $edit, $ruling );
		}
	}

	/**
	 * A later date for a scheduled post may be an embargo, so it is saved.
	 *
	 * @param array<string, mixed> $data
	 * @return array<string, mixed>
	 */
	private static function kept_from( WP_Post $before, array $data ): array {
		$is_put_off = 'future' === $before->post_status && $data['post_date_gmt'] > $before->post_date_gmt;
		return wp_slash( wp_array_slice_assoc( $before->to_array(), array_merge( self::KEPT_BY_A_HELD_EDIT, $is_put_off ? array() : array( 'post_date', 'post_date_gmt' ) ) ) );
	}

	/** A scheduled post is past it only while it stays scheduled. */
	private static function is_past_the_gate( ?WP_Post $before, string $status ): bool {
		return $before && ( Statuses::is_live( $before->post_status ) || $before->post_status === $status );
	}

	/**
	 * The new words are saved. The address and the date that publishing would have fixed are left open.
	 *
	 * @param array<string, mixed> $data
	 * @param array<string, mixed> $postarr
	 * @return array<string, mixed>
	 */
	private static function unpublished( array $data, array $postarr, ?WP_Post $before ): array {
		$is_dated_now = abs( time() - (int) strtotime( "{$data['post_date_gmt']} UTC" ) ) < 2 * MINUTE_IN_SECONDS;
		if ( $is_dated_now && self::NO_DATE === ( $before->post_date_gmt ?? self::NO_DATE ) ) {
			$data['post_date_gmt'] = self::NO_DATE;
		}
		if ( empty( $postarr['post_name'] ) ) {
			$data['post_name'] = $before->post_name ?? '';
		}
		$data['post_status'] = $before && ! in_array( $before->post_status, array( 'auto-draft', 'trash' ), true ) ? $before->post_status : 'draft';
		return $data;
	}
}
