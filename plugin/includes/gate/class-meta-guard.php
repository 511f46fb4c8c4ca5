<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Statuses;

/** SEO plugins save their titles apart from the post, each by its own route. All end in post meta. */
final class Meta_Guard {
	private Gate $gate;
	private Incoming_Meta $incoming;

	/** @var array{int, string, string}|null update_post_meta() hands a new key on to add_post_meta(). */
	private ?array $just_passed = null;

	public function __construct( Gate $gate, Incoming_Meta $incoming ) {
		$this->gate     = $gate;
		$this->incoming = $incoming;
	}

	public function register(): void {
		add_filter( 'update_post_metadata', array( $this, 'guard_write' ), PHP_INT_MAX, 4 );
		add_filter( 'add_post_metadata', array( $this, 'guard_write' ), PHP_INT_MAX, 4 );
		add_filter( 'update_post_metadata_by_mid', array( $this, 'guard_row' ), PHP_INT_MAX, 4 );
	}

	/**
	 * The Custom Fields box and XML-RPC change a row by its ID, and can rename it.
	 *
	 * @param mixed        $answer
	 * @param int|string   $meta_id
	 * @param mixed        $value
	 * @param string|false $key
	 * @return mixed
	 */
	public function guard_row( $answer, $meta_id, $value, $key ) {
		$row = get_metadata_by_mid( 'post', $meta_id );
		return $row ? $this->guard_write( $answer, $row->post_id, is_string( $key ) ? $key : $row->meta_key, $value ) : $answer;
	}

	/**
	 * @param mixed      $answer  Null lets the write go ahead.
	 * @param int|string $post_id
	 * @param int|string $key
	 * @param mixed      $value
	 * @return mixed
	 */
	public function guard_write( $answer, $post_id, $key, $value ) {
		return null === $answer && is_scalar( $value ) && ! $this->allows( (int) $post_id, (string) $key, (string) $value ) ? false : $answer;
	}

	private function allows( int $post_id, string $key, string $value ): bool {
		$is_repeat         = array( $post_id, $key, $value ) === $this->just_passed;
		$this->just_passed = null;
		$post              = get_post( $post_id );
		if ( $post && Statuses::is_gated( $post->post_status ) && false === $this->incoming->has_passed( $post_id, $key, $value ) ) {
			return false;
		}
		if ( $is_repeat || ! $post || ! $this->gate->desk->covers( $post->post_type ) || ! Incoming_Meta::changes( array( $key => $value ), Manuscript::of( $post ) ) ) {
			return true;
		}
		// In the middle of wp_insert_post(), the cache still has the post as it was.
		wp_cache_delete( $post_id, 'posts' );
		$post = get_post( $post_id );
		if ( ! Statuses::is_gated( $post->post_status ) || ! $this->gate->watches( $post_id, $post->post_type ) ) {
			return true;
		}
		$is_allowed        = $this->incoming->has_passed( $post_id, $key, $value ) ?? $this->rule( Manuscript::of( $post ), array( $key => $value ) );
		$this->just_passed = $is_allowed && ! metadata_exists( 'post', $post_id, $key ) && doing_filter( 'update_post_metadata' ) ? array( $post_id, $key, $value ) : null;
		return $is_allowed;
	}

	/** @param array<string, string> $meta */
	private function rule( Manuscript $stored, array $meta ): bool {
		$edit       = clone $stored;
		$edit->meta = $meta;
		$copy       = new Copy( $edit );
		$current    = new Copy( $stored );
		if ( $copy->hash() === $current->hash() ) {
			return true;
		}
		$ruling = $this->gate->rule( $copy, $current );
		if ( ! $ruling->is_held() ) {
			$this->gate->outcomes->passed( 'edited', $stored->post_id, $ruling );
			return true;
		}
		// It joins an edit that is held already: a new figure in the body and in the title can pass only together.
		$held       = $this->gate->desk->held_edits->under_review( $stored->post_id ) ?? $edit;
		$held->meta = $meta + $held->meta;
		$this->gate->outcomes->held_edit( $held, $ruling );
		return false;
	}
}
