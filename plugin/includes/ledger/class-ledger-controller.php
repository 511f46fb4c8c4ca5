<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Desk\Decisions;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Sign_Off;
use WP_Error;
use WP_REST_Request;

/** The routes that read a ledger and decide on its rows. Each answers with the whole ledger. */
final class Ledger_Controller {
	private const DECISION_ARGUMENTS = array(
		'key'      => array(
			'type'     => 'string',
			'required' => true,
		),
		'decision' => array(
			'type'     => 'string',
			'enum'     => Decisions::ALL,
			'required' => true,
		),
		'seen'     => array(
			'type'     => 'integer',
			'minimum'  => 0,
			'required' => true,
		),
		'note'     => array(
			'type'    => 'string',
			'default' => '',
		),
		'source'   => array(
			'type'    => 'integer',
			'default' => 0,
		),
	);

	private Desk $desk;
	private Sources $sources;
	private Wrong_Numbers $wrong;
	private Ledger_View $view;

	public function __construct( Desk $desk, Sources $sources, Wrong_Numbers $wrong, Ledger_View $view ) {
		$this->desk    = $desk;
		$this->sources = $sources;
		$this->wrong   = $wrong;
		$this->view    = $view;
	}

	public function register( Post_Routes $routes ): void {
		$routes->for_the_desk( 'GET', '/ledger', fn ( int $post_id ): array => $this->view->current( $post_id ) );
		$routes->for_the_desk( 'POST', '/decisions', array( $this, 'decide' ), self::DECISION_ARGUMENTS );
	}

	/** @return array<string, mixed>|WP_Error */
	public function decide( int $post_id, WP_REST_Request $request ) {
		$source = null;
		if ( $request['source'] ) {
			$source = array(
				'id'   => $request['source'],
				'name' => $this->sources->of( $post_id )[ $request['source'] ]['name'] ?? null,
			);
			if ( null === $source['name'] ) {
				return Sources_Controller::gone();
			}
		}
		$review = ( new Sign_Off( $this->desk ) )->decide( $post_id, $request['key'], $request['decision'], $request['seen'], $request['note'], $source );
		if ( is_wp_error( $review ) ) {
			return $review;
		}
		$finding = $review->findings[ $request['key'] ] ?? null;
		if ( $finding && $finding->is_wrong() ) {
			$this->wrong->remember( $review, $finding );
		}
		return $this->view->of( $review );
	}
}
