<?php

declare( strict_types=1 );

namespace HonestHeadlines\Feedback;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Ledger\Post_Routes;
use HonestHeadlines\Storage\Bookkeeping;
use WP_Post;
use WP_REST_Request;

/** Records what editors do with suggestions, and what the desk ruled on, for a house model to learn from. */
final class Feedback {
	/** The server's limit, in characters. */
	private const LONGEST_HEADLINE = 500;

	public Suggestions $suggestions;
	public Judged_Texts $judged;
	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk        = $desk;
		$this->suggestions = new Suggestions();
		$this->judged      = new Judged_Texts();
	}

	public function register( Post_Routes $routes ): void {
		$this->desk->schema->add( 'feedback', array( 1 => fn () => $this->create_tables() ) );
		add_action( 'honest_headlines_recorded', array( $this, 'notice_entry' ) );
		add_action( 'deleted_post', array( $this, 'notice_deletion' ), 10, 2 );

		$headline = array(
			'type'      => 'string',
			'pattern'   => '\S',
			'maxLength' => self::LONGEST_HEADLINE,
		);
		$args     = array(
			'shown'    => array(
				'type'     => 'array',
				'items'    => $headline,
				'maxItems' => Suggestions::MOST,
				'default'  => array(),
			),
			'applied'  => $headline,
			'replaced' => $headline,
		);
		$routes->for_writers( 'POST', '/feedback', array( $this, 'record' ), $args );
	}

	/** @return array{recorded: bool} */
	public function record( int $post_id, WP_REST_Request $request ): array {
		$recorded = self::is_open( get_post( $post_id ) );
		if ( $recorded ) {
			$this->suggestions->add( $post_id, $request['shown'], Suggestions::PASSED_OVER );
			if ( isset( $request['applied'] ) ) {
				$this->suggestions->add( $post_id, (array) $request['replaced'], Suggestions::REPLACED );
				$this->suggestions->apply( $post_id, $request['applied'] );
			}
		}
		return compact( 'recorded' );
	}

	/** @param array<string, int|string> $entry Of the record. */
	public function notice_entry( array $entry ): void {
		$post = isset( Judged_Texts::IS_SUPPORTED[ $entry['event'] ] ) && $entry['post_id'] ? get_post( $entry['post_id'] ) : null;
		if ( $post && self::is_open( $post ) ) {
			Bookkeeping::attempt( fn () => $this->judged->keep( $this->desk->review( $post->ID ) ) );
		}
	}

	public function notice_deletion( int $post_id, WP_Post $post ): void {
		if ( 'revision' !== $post->post_type && $this->desk->schema->is_active_here() && $this->desk->schema->migrate() ) {
			Bookkeeping::attempt( fn () => $this->suggestions->forget( $post_id ) );
			Bookkeeping::attempt( fn () => $this->judged->forget( $post_id ) );
		}
	}

	/** A draft's feedback is kept, and is sent only once the post is public. */
	private static function is_open( WP_Post $post ): bool {
		return 'private' !== $post->post_status && '' === $post->post_password;
	}

	private function create_tables(): void {
		$this->suggestions->create_table();
		$this->judged->create_table();
	}
}
