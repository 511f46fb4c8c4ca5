<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Desk\Desk;
use WP_Error;
use WP_REST_Request;

/** The routes that add, show and remove a post's sources. Those that change one answer with the whole ledger. */
final class Sources_Controller {
	private const ADDED   = 'source_added';
	private const REMOVED = 'source_removed';

	private const LONGEST_NAME = 200;

	private Desk $desk;
	private Sources $sources;
	private Source_Reader $reader;
	private Ledger_View $view;

	public function __construct( Desk $desk, Sources $sources, Source_Reader $reader, Ledger_View $view ) {
		$this->desk    = $desk;
		$this->sources = $sources;
		$this->reader  = $reader;
		$this->view    = $view;
	}

	public static function gone(): WP_Error {
		return new WP_Error( 'honest_headlines_no_source', __( 'That source has been removed.', 'honest-headlines' ), array( 'status' => 404 ) );
	}

	public function register( Post_Routes $routes ): void {
		$words = array(
			'type'    => 'string',
			'default' => '',
		);
		$routes->for_the_desk( 'POST', '/sources', array( $this, 'add' ), array_fill_keys( array( 'name', 'text' ), $words ) );
		$routes->for_the_desk( 'GET', '/sources/(?P<source>\d+)', array( $this, 'show' ) );
		$routes->for_the_desk( 'DELETE', '/sources/(?P<source>\d+)', array( $this, 'remove' ) );
		add_filter(
			'honest_headlines_trail_labels',
			static fn ( array $labels ): array => $labels + array(
				self::ADDED   => __( 'Source added', 'honest-headlines' ),
				self::REMOVED => __( 'Source removed', 'honest-headlines' ),
			)
		);
	}

	/** @return array<string, mixed>|WP_Error */
	public function add( int $post_id, WP_REST_Request $request ) {
		$file = $request->get_file_params()['file'] ?? null;
		$read = $file ? $this->reader->read_upload( $file ) : $this->reader->read_pasted( $request['text'] );
		if ( is_wp_error( $read ) ) {
			return $read;
		}
		$name = self::tidy( $request['name'] ) ?: self::tidy( $file['name'] ?? '' ) ?: __( 'Pasted text', 'honest-headlines' );
		if ( ! $this->sources->add( $post_id, $name, $read ) ) {
			/* translators: 1: a number of sources. 2: a number of characters. */
			$message = sprintf( __( 'A post can have %1$d sources, of %2$s characters in all. Remove one first.', 'honest-headlines' ), Sources::MOST, number_format_i18n( Sources::MOST_CHARACTERS ) );
			return new WP_Error( 'honest_headlines_too_many_sources', $message, array( 'status' => 413 ) );
		}
		return $this->record( self::ADDED, $post_id, $name );
	}

	/** @return array{text: string}|WP_Error */
	public function show( int $post_id, WP_REST_Request $request ) {
		$text = $this->sources->texts_of( $post_id )[ (int) $request['source'] ] ?? null;
		return null === $text ? self::gone() : compact( 'text' );
	}

	/** @return array<string, mixed>|WP_Error */
	public function remove( int $post_id, WP_REST_Request $request ) {
		$id   = (int) $request['source'];
		$name = $this->sources->of( $post_id )[ $id ]['name'] ?? '';
		return $this->sources->remove( $post_id, $id ) ? $this->record( self::REMOVED, $post_id, $name ) : self::gone();
	}

	/** @return array<string, mixed> */
	private function record( string $event, int $post_id, string $name ): array {
		$this->desk->trail->append( $event, $post_id, $name );
		return $this->view->current( $post_id );
	}

	/** A name is shown as text, so its markup stays. */
	private static function tidy( string $name ): string {
		return mb_substr( trim( preg_replace( '/[\p{Cc}\s]+/u', ' ', wp_check_invalid_utf8( $name, true ) ) ), 0, self::LONGEST_NAME );
	}
}
