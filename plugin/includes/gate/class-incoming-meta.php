<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Article\Seo_Titles;
use WP_REST_Request;

/** SEO titles that arrive with a save are written after it. They are judged with it, and share its fate. */
final class Incoming_Meta {
	/** @var array<int, array<string, mixed>> The `meta` of each REST request in progress. */
	private array $requests = array();

	/** @var array<int, array<string, array{string, bool}>> By post and key: a value, and whether it passed. */
	private array $judged = array();

	public function register(): void {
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
		return self::changes( $sent, $stored );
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
		$this->judged[ $judged->post_id ] = array_map( static fn ( string $value ): array => array( $value, $has_passed ), $judged->meta );
	}

	/** Null unless this very value was judged with the post's last save. */
	public function has_passed( int $post_id, string $key, string $value ): ?bool {
		list( $judged, $has_passed ) = $this->judged[ $post_id ][ $key ] ?? array( null, null );
		return $judged === $value ? $has_passed : null;
	}
}
