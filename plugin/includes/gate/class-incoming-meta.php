<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Article\Seo_Titles;
use WP_Post;
use WP_REST_Request;

/** SEO titles and footnotes that arrive with a save are written after it. They share its fate. */
final class Incoming_Meta {
	/** @var array<int, array<string, mixed>> The `meta` of each REST request in progress. */
	private array $requests = array();

	/** @var array<int, array<string, array{string, bool}>> By post and key: a value, and whether it passed. */
	private array $judged = array();

	private int $held_post = 0;

	public function register(): void {
		add_action( 'wp_restore_post_revision', array( $this, 'keep_meta_of_held_restore' ), 9 );
		add_filter( 'rest_request_before_callbacks', array( $this, 'begin_request' ), 10, 3 );
		add_filter( 'rest_request_after_callbacks', array( $this, 'end_request' ) );
	}

	/**
	 * @param mixed $response
	 * @param mixed $handler
	 * @return mixed
	 */
	public function begin_request( $response, $handler, WP_REST_Request $request ) {
		$this->requests[] = is_array( $request['meta'] ) ? $request['meta'] : array();
		return $response;
	}

	/**
	 * @param mixed $response
	 * @return mixed
	 */
	public function end_request( $response ) {
		array_pop( $this->requests );
		$this->judged = $this->requests ? $this->judged : array();
		return $response;
	}

	/**
	 * A value that was sent may never be written, so the caller must not count on it to replace the stored one.
	 *
	 * @return array<string, string> From a REST request, or from Yoast's fields in the classic editor.
	 */
	public function sent( Manuscript $stored ): array {
		$sent = end( $this->requests ) ?: array();
		if ( $stored->post_id && (int) ( $_POST['post_ID'] ?? 0 ) === $stored->post_id ) {
			foreach ( wp_unslash( $_POST ) as $name => $value ) {
				$sent[ "_$name" ] = $value;
			}
		}
		// No other key, because applying a held edit writes its meta without asking who may.
		return self::changes( wp_array_slice_assoc( $sent, Seo_Titles::META_KEYS ), $stored );
	}

	/** @return array<string, string> New footnotes from a REST request, filtered as they would be for this user. */
	public function footnotes( WP_Post $post ): array {
		$sent      = end( $this->requests )['footnotes'] ?? null;
		$footnotes = is_string( $sent ) ? (string) sanitize_meta( 'footnotes', $sent, 'post', $post->post_type ) : null;
		return null === $footnotes || get_post_meta( $post->ID, 'footnotes', true ) === $footnotes ? array() : compact( 'footnotes' );
	}

	/** WordPress restores a revision's footnotes whether or not its text got through. */
	public function keep_meta_of_held_restore( int $post_id ): void {
		if ( $post_id === $this->held_post ) {
			remove_action( 'wp_restore_post_revision', 'wp_restore_post_revision_meta' );
		} else {
			add_action( 'wp_restore_post_revision', 'wp_restore_post_revision_meta', 10, 2 );
		}
	}

	/**
	 * @param array<string, mixed> $meta
	 * @return array<string, string> Those that would change a title.
	 */
	public static function changes( array $meta, Manuscript $stored ): array {
		$after       = clone $stored;
		$after->meta = array_map( 'strval', array_filter( $meta, 'is_scalar' ) );
		return array_filter(
			$after->meta,
			static fn ( string $value, $key ): bool => Seo_Titles::depend_on( (string) $key, $after ) && $stored->meta_value( (string) $key ) !== $value,
			ARRAY_FILTER_USE_BOTH
		);
	}

	public function remember( Manuscript $judged, bool $has_passed ): void {
		$this->held_post                  = $has_passed ? 0 : $judged->post_id;
		$this->judged[ $judged->post_id ] = array_map( static fn ( string $value ): array => array( $value, $has_passed ), $judged->meta );
	}

	/** Null unless this very value was judged with the post's last save. */
	public function has_passed( int $post_id, string $key, string $value ): ?bool {
		list( $judged, $has_passed ) = $this->judged[ $post_id ][ $key ] ?? array( null, null );
		return $judged === $value ? $has_passed : null;
	}
}
