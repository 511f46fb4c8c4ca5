<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

/** Each test starts with a training token, and a server that takes an upload called `up` and has a job and a model. */
abstract class House_Test_Case extends Desk_Test_Case {
	protected const TRAINING_TOKEN = 'training-91ac03be';
	protected const OVERVIEW       = array(
		'live'   => 'house-1',
		'models' => array(),
	);

	protected function setUp(): void {
		parent::setUp();
		foreach ( array( 'training', 'house-1', 'promote', 'rollback' ) as $route ) {
			$this->server->answer_json( $route, self::OVERVIEW );
		}
		foreach ( array( 'uploads', 'up', 'preview', 'jobs', 'cancel', 'models' ) as $route ) {
			$this->server->answer( $route, array( '{"id":"up","bytes":0}' ) );
		}
	}

	protected function configure( array $settings ): void {
		$training = array(
			'training_token' => self::TRAINING_TOKEN,
			'training_url'   => $this->server->url,
		);
		parent::configure( $settings + $training );
	}

	protected function training_requests(): array {
		return array_values( array_filter( $this->server->requests(), fn ( $request ) => str_starts_with( $request['path'], '/v1/training' ) ) );
	}

	/** Has an administrator fill an upload with the posts after this one, a batch at a time, and returns its rows. */
	protected function upload_rows( string $what, int $after, array $choice = array() ): array {
		$user   = get_current_user_id();
		$before = count( $this->training_requests() );
		$this->log_in_as( 'administrator' );
		$batch = compact( 'after' ) + array( 'offset' => 0 );
		do {
			$batch = $this->call( 'POST', "/training/uploads/up/$what", $batch + $choice )->get_data();
		} while ( false === $batch['done'] );
		wp_set_current_user( $user );

		$file = '';
		foreach ( array_slice( $this->training_requests(), $before ) as $request ) {
			$this->assertStringEndsWith( '&offset=' . strlen( $file ), $request['path'] );
			$file .= $request['body'];
		}
		return array_map( fn ( $line ) => json_decode( $line, true ), array_filter( explode( "\n", $file ) ) );
	}
}
