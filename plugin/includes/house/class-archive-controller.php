<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Feedback\Feedback_Rows;
use HonestHeadlines\Queue\Sections;
use HonestHeadlines\Settings;
use HonestHeadlines\Transport;
use WP_Error;
use WP_Post;
use WP_REST_Request;

/** The routes that count the site's own posts and feedback, and write them into an upload a batch at a time. */
final class Archive_Controller {
	public const BATCH = 100;

	private Training_Client $client;
	private Settings $settings;
	private Feedback_Rows $feedback;

	public function __construct( Training_Client $client, Settings $settings, Feedback_Rows $feedback ) {
		$this->client   = $client;
		$this->settings = $settings;
		$this->feedback = $feedback;
	}

	public function register(): void {
		$list   = static fn ( string $type ): array => array(
			'type'    => 'array',
			'items'   => compact( 'type' ),
			'default' => array(),
		);
		$day    = array(
			'type'    => 'string',
			'pattern' => '^(\d{4}-\d\d-\d\d)?(?![\s\S])',
			'default' => '',
		);
		$choice = array(
			'types'    => $list( 'string' ),
			'sections' => $list( 'integer' ),
			'from'     => $day,
			'to'       => $day,
		);
		$place  = array_fill_keys( array( 'after', 'offset' ), Uploads_Controller::OFFSET );
		Training_Routes::add( 'GET', '/archive', array( $this, 'count' ), $choice );
		Training_Routes::add( 'POST', '/uploads/{upload}/posts', array( $this, 'send_posts' ), $place + $choice );
		Training_Routes::add( 'POST', '/uploads/{upload}/feedback', array( $this, 'send_feedback' ), $place );
	}

	/** @return array{posts: int, withheld: int, feedback: int} */
	public function count( WP_REST_Request $request ): array {
		$choice = $this->choice_of( $request );
		return array(
			'posts'    => Public_Posts::count( Public_Posts::chosen( $choice ) ),
			'withheld' => Public_Posts::count_withheld( $choice ),
			'feedback' => Public_Posts::count( $this->feedback->condition() ),
		);
	}

	/** @return array{after: int, offset: int, posts: int, done: bool}|WP_Error */
	public function send_posts( WP_REST_Request $request ) {
		return $this->send( $request, Public_Posts::chosen( $this->choice_of( $request ) ), static fn ( WP_Post $post ): array => array( self::row_of( $post, $request['sections'] ) ) );
	}

	/** @return array{after: int, offset: int, posts: int, done: bool}|WP_Error */
	public function send_feedback( WP_REST_Request $request ) {
		return $this->send( $request, $this->feedback->condition(), array( $this->feedback, 'of' ) );
	}

	/**
	 * A batch is cut by count and not by time, so a request that is repeated writes the same bytes.
	 *
	 * @param callable(WP_Post): array<int, array<string, mixed>> $rows_of
	 * @return array{after: int, offset: int, posts: int, done: bool}|WP_Error
	 */
	private function send( WP_REST_Request $request, string $condition, callable $rows_of ) {
		$ids = Public_Posts::ids_after( $request['after'], $condition, self::BATCH );
		_prime_post_caches( $ids, true, false );
		$lines = '';
		foreach ( array_filter( array_map( 'get_post', $ids ) ) as $post ) {
			foreach ( $rows_of( $post ) as $row ) {
				$lines .= json_encode( $row, Transport::JSON_FLAGS ) . "\n";
			}
		}
		$offset = $this->client->append( $request['upload'], $request['offset'], $lines );
		return is_wp_error( $offset ) ? $offset : array(
			'after'  => $ids ? end( $ids ) : $request['after'],
			'offset' => $offset,
			'posts'  => count( $ids ),
			'done'   => count( $ids ) < self::BATCH,
		);
	}

	/**
	 * The text is read as the editor reads it, so that the model trains on what it will be shown.
	 *
	 * @param int[] $chosen The sections that the job's filter names, for the model's card.
	 * @return array<string, mixed>
	 */
	private static function row_of( WP_Post $post, array $chosen ): array {
		$copy     = new Copy( Manuscript::of( $post ) );
		$sections = array_values( array_intersect( $chosen, Sections::holding( $post->ID ) ) );
		return array(
			'id'       => $post->ID,
			'headline' => $copy->headline,
			'body'     => $copy->body,
			'asides'   => $copy->asides,
			'date'     => strtr( $post->post_date, ' ', 'T' ),
			// The server reads a section's name as HTML.
			'sections' => array_map( static fn ( int $id ): string => htmlspecialchars( Sections::path( $id ), ENT_NOQUOTES ), $sections ),
		);
	}

	/** @return array{types: string[], sections: int[], from: string, to: string} */
	private function choice_of( WP_REST_Request $request ): array {
		return array(
			'types'    => array_intersect( $request['types'], array_keys( Public_Posts::types( $this->settings ) ) ),
			'sections' => $request['sections'],
			'from'     => $request['from'],
			'to'       => $request['to'],
		);
	}
}
