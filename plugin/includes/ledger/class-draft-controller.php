<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Server_Client;
use WP_Error;
use WP_REST_Request;

/** Lays the desk's decisions and sources over the words in the editor, saved or not. It stores nothing. */
final class Draft_Controller {
	private const FIELDS = array( 'headline', 'excerpt', 'body' );

	private Desk $desk;
	private Sources $sources;
	private Ledger_Stage $stage;
	private Server_Client $client;

	public function __construct( Desk $desk, Sources $sources, Ledger_Stage $stage, Server_Client $client ) {
		$this->desk    = $desk;
		$this->sources = $sources;
		$this->stage   = $stage;
		$this->client  = $client;
	}

	public function register( Post_Routes $routes ): void {
		$args = array_fill_keys(
			self::FIELDS,
			array(
				'type'    => 'string',
				'default' => '',
			)
		);

		$args['asides'] = array(
			'type'    => 'array',
			'default' => array(),
		);
		$routes->for_writers( 'POST', '/draft-ledger', array( $this, 'answer' ), $args );
	}

	/** @return array{ledger_url: string|null, is_at_desk: bool, rows: array<int, array<string, mixed>>}|WP_Error */
	public function answer( int $post_id, WP_REST_Request $request ) {
		$sources    = $this->sources->of( $post_id );
		$decisions  = $this->desk->decisions->of( $post_id );
		$is_checker = Sign_Off::is_allowed( $post_id );
		$answer     = array(
			'ledger_url' => $is_checker ? Ledger_Page::url( $post_id ) : null,
			'is_at_desk' => $sources || $decisions,
			'rows'       => array(),
		);
		if ( ! $answer['is_at_desk'] ) {
			return $answer;
		}

		$copy = self::copy_of( $post_id, $request );
		$read = $this->client->post( 'ledger', $this->stage->input_for( $copy ) );
		if ( is_wp_error( $read ) ) {
			return $read;
		}
		$answers  = array( Ledger_Stage::NAME => $read );
		$findings = $this->stage->findings( $copy, $answers );
		foreach ( $findings as $finding ) {
			$finding->decision = $decisions[ $finding->key ] ?? null;
		}
		$rows           = new Rows( $copy, $answers, $sources, $is_checker );
		$answer['rows'] = $rows->of( array_merge( $this->decided_elsewhere( $copy ), $findings ) );
		return $answer;
	}

	/** The editor has read its blocks already, and the offsets must be into its own text. */
	private static function copy_of( int $post_id, WP_REST_Request $request ): Copy {
		$copy         = new Copy( new Manuscript( $post_id, '', '', '' ) );
		$copy->asides = $request['asides'];
		foreach ( self::FIELDS as $field ) {
			$copy->$field = $request[ $field ];
		}
		return $copy;
	}

	/** @return Finding[] Decisions on what the ledger route does not judge: a whole headline that still stands, and SEO titles. */
	private function decided_elsewhere( Copy $draft ): array {
		return array_values(
			array_filter(
				$this->desk->review( $draft->post_id )->findings,
				static fn ( Finding $finding ): bool => $finding->decision && (
					! in_array( $finding->field, self::FIELDS, true )
					|| ( in_array( $finding->kind, array( Kinds::UNSUPPORTED, Kinds::TEASER ), true ) && $finding->text === $draft->headline )
				)
			)
		);
	}
}
