<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Post_Access;
use HonestHeadlines\Proxy_Controller;
use WP_Error;
use WP_REST_Request;

/** The routes through which the editor explains the gate. They take words from the browser, and never a verdict. */
final class Gate_Controller {
	private const TEXT  = array( 'type' => 'string' );
	private const WORDS = array(
		'title'   => self::TEXT,
		'content' => self::TEXT,
		'excerpt' => self::TEXT,
	);

	private Gate $gate;
	private Post_Access $access;

	public function __construct( Gate $gate, Post_Access $access ) {
		$this->gate   = $gate;
		$this->access = $access;
	}

	public function register(): void {
		add_action( 'rest_api_init', array( $this, 'add_routes' ) );
	}

	public function add_routes(): void {
		$required = array_fill_keys( array( 'reason', 'fingerprint' ), self::TEXT + array( 'required' => true ) );
		$this->add_route( 'GET', 'gate', fn ( WP_REST_Request $request ): array => $this->describe( $this->gate->preview( $this->words_of( $request ), false ) ), array() );
		$this->add_route( 'POST', 'gate', array( $this, 'check' ), self::WORDS );
		$this->add_route( 'POST', 'override', array( $this, 'override' ), self::WORDS + $required );
	}

	/** @return array<string, mixed> */
	public function check( WP_REST_Request $request ): array {
		$ruling = $this->gate->preview( $this->words_of( $request ), true );
		$this->gate->desk->refresh( $ruling->review->copy->post_id );
		return $this->describe( $ruling );
	}

	/** @return array<string, mixed>|WP_Error */
	public function override( WP_REST_Request $request ) {
		$ruling = $this->gate->preview( $this->words_of( $request ), true );
		$fault  = $this->gate->overrides->grant( $ruling, $request['fingerprint'], $request['reason'] );
		$this->gate->overrides->apply_to( $ruling );
		return $fault ?? $this->describe( $ruling );
	}

	/** @param array<string, array<string, mixed>> $args */
	private function add_route( string $method, string $name, callable $callback, array $args ): void {
		register_rest_route(
			Proxy_Controller::REST_NAMESPACE,
			"/posts/(?P<id>\\d+)/$name",
			array(
				'methods'             => $method,
				'callback'            => $callback,
				'permission_callback' => fn ( WP_REST_Request $request ) => 'override' !== $name || Overrides::is_allowed( (int) $request['id'] ) ? $this->access->check( (int) $request['id'] ) : false,
				'args'                => array( 'id' => Post_Access::ID_ARGUMENT ) + $args,
			)
		);
	}

	/** Without any words, those under review. Words that are sent are filtered as a save would filter them. */
	private function words_of( WP_REST_Request $request ): Manuscript {
		$post_id = (int) $request['id'];
		$sent    = 'POST' === $request->get_method() ? array_filter( array_intersect_key( $request->get_params(), self::WORDS ), 'is_string' ) : array();
		$words   = $sent ? Manuscript::of( get_post( $post_id ) ) : $this->gate->desk->manuscript_of( $post_id );
		foreach ( $sent as $field => $markup ) {
			$words->$field = wp_unslash( sanitize_post_field( "post_$field", wp_slash( $markup ), $post_id, 'db' ) );
		}
		return $words;
	}

	/** @return array<string, mixed> */
	private function describe( Ruling $ruling ): array {
		$post_id = $ruling->review->copy->post_id;
		return array(
			'modes'       => $this->gate->modes( $post_id ),
			'hash'        => $ruling->review->copy->hash(),
			'fingerprint' => $ruling->fingerprint(),
			'state'       => $ruling->review->state(),
			'isHeld'      => $ruling->is_held(),
			'gap'         => $ruling->describe_gap(),
			'blocking'    => array_map( array( self::class, 'describe_finding' ), array_values( $ruling->blocking ) ),
			'warnings'    => array_map( array( self::class, 'describe_finding' ), array_values( $ruling->warnings ) ),
			'canOverride' => Overrides::is_allowed( $post_id ),
			'hasHeldEdit' => null !== $this->gate->desk->held_edits->under_review( $post_id ),
			'url'         => Gate_Page::url( $post_id ),
		);
	}

	/** @return array<string, mixed> */
	private static function describe_finding( Finding $finding ): array {
		return array(
			'key'         => $finding->key,
			'kind'        => $finding->kind,
			'place'       => Copy::label( $finding->field ),
			'text'        => $finding->text,
			'explanation' => $finding->reason(),
			'message'     => $finding->is_flagged ? $finding->message : null,
		);
	}
}
