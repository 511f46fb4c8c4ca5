<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use WP_REST_Response;

/** Each test starts as a fact-checker, with an author's draft about 14 libraries under a headline that says 41. */
abstract class Ledger_Test_Case extends Gate_Test_Case {
	protected const SECRET = 'Off the record: the city saves 5 million.';

	protected function setUp(): void {
		parent::setUp();
		$this->post = $this->story( self::WRONG );
		$this->list_numbers();
		$this->server->answer_json(
			'read',
			array(
				'format' => 'text',
				'text'   => self::SECRET,
			)
		);
		$this->log_in_as( 'fact-checker' );
	}

	/** Has the server list the body's numbers as unchecked, but for what $said gives by number. */
	protected function list_numbers( array $said = array() ): void {
		$body = $this->desk->copy_of( $this->post )->body;
		preg_match_all( '/\d+/', $body, $matches, PREG_OFFSET_CAPTURE );
		$entries = array_map(
			fn ( $match ) => ( $said[ $match[0] ] ?? array() ) + array(
				'field'    => 'body',
				'start'    => $match[1],
				'end'      => $match[1] + strlen( $match[0] ),
				'status'   => 'unchecked',
				'evidence' => array(),
			),
			$matches[0]
		);
		$this->server->answer_json( 'ledger', compact( 'entries' ) );
	}

	protected function ledger(): array {
		return $this->call( 'GET', "/posts/$this->post/ledger" )->get_data();
	}

	protected function row( string $text ): array {
		return array_column( $this->ledger()['rows'], null, 'text' )[ $text ];
	}

	protected function mark( array $row, string $decision, array $fields = array() ): WP_REST_Response {
		$fields += array(
			'key'  => $row['key'],
			'seen' => $row['decision']['revision'] ?? 0,
		);
		return $this->call( 'POST', "/posts/$this->post/decisions", compact( 'decision' ) + $fields );
	}

	protected function paste( string $name = 'Memo' ): WP_REST_Response {
		return $this->call( 'POST', "/posts/$this->post/sources", compact( 'name' ) + array( 'text' => self::SECRET ) );
	}

	/** Adds a source that contradicts the body's 3, and returns its ID. */
	protected function add_contradiction(): int {
		$this->server->answer_json( 'ledger', self::failure( 'internal_error' ), 500 );
		$id = $this->paste()->get_data()['sources'][0]['id'];
		$this->list_numbers(
			array(
				3 => array(
					'status'      => 'conflict',
					'explanation' => 'The source says 5.',
					'evidence'    => array(
						array(
							'text'   => self::SECRET,
							'source' => "$id",
						),
					),
				),
			)
		);
		return $id;
	}

	/** What the server was last sent on a route. */
	protected function sent( string $route ): array {
		return json_decode( array_column( $this->server->requests(), 'body', 'path' )[ "/v1/$route" ], true );
	}
}
