<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Server_Errors;
use HonestHeadlines\Storage\Bookkeeping;
use HonestHeadlines\Trail\Trail;
use WP_Error;
use WP_REST_Request;

/** The routes that list, promote, roll back, import and delete the site's house models. */
final class Models_Controller {
	private const PROMOTED    = 'model_promoted';
	private const OVERRIDDEN  = 'model_overridden';
	private const ROLLED_BACK = 'model_rolled_back';

	private Training_Client $client;
	private Trail $trail;

	public function __construct( Training_Client $client, Trail $trail ) {
		$this->client = $client;
		$this->trail  = $trail;
	}

	public function register(): void {
		$id       = Training_Routes::ID_ARGUMENT + array( 'required' => true );
		$override = array(
			'type'    => 'boolean',
			'default' => false,
		);
		Training_Routes::add( 'GET', '', fn () => $this->overview( 'GET', '' ) );
		Training_Routes::add( 'POST', '/models', array( $this, 'import' ), array( 'upload' => $id ) );
		Training_Routes::add( 'DELETE', '/models/{model}', fn ( WP_REST_Request $request ) => $this->overview( 'DELETE', "/models/{$request['model']}" ) );
		Training_Routes::add( 'POST', '/models/{model}/promote', array( $this, 'promote' ), compact( 'override' ) );
		Training_Routes::add( 'POST', '/rollback', array( $this, 'roll_back' ), array( 'live' => $id ) );
		add_filter(
			'honest_headlines_trail_labels',
			static fn ( array $labels ): array => $labels + array(
				self::PROMOTED    => __( 'Model promoted', 'honest-headlines' ),
				self::OVERRIDDEN  => __( 'Less faithful model promoted', 'honest-headlines' ),
				self::ROLLED_BACK => __( 'Model rolled back', 'honest-headlines' ),
			)
		);
	}

	/** @return array<string, mixed>|WP_Error */
	public function import( WP_REST_Request $request ) {
		return $this->client->call( 'POST', '/models', array( 'upload' => $request['upload'] ), Training_Client::PATIENT_SECONDS );
	}

	/** @return array<string, mixed>|WP_Error */
	public function promote( WP_REST_Request $request ) {
		return $this->change( $request['override'] ? self::OVERRIDDEN : self::PROMOTED, "/models/{$request['model']}/promote", array( 'override' => $request['override'] ) );
	}

	/** @return array<string, mixed>|WP_Error */
	public function roll_back( WP_REST_Request $request ) {
		return $this->change( self::ROLLED_BACK, '/rollback', array( 'from' => $request['live'] ) );
	}

	/**
	 * A house model can change what the gate lets out, so the change goes on the record.
	 *
	 * @param array<string, mixed> $input
	 * @return array<string, mixed>|WP_Error
	 */
	private function change( string $event, string $path, array $input ) {
		ignore_user_abort( true );
		$overview = $this->overview( 'POST', $path, $input + Training_Routes::person() );
		if ( ! is_wp_error( $overview ) ) {
			Bookkeeping::attempt( fn () => $this->trail->append( $event, 0, $overview['live'] ) );
		}
		return $overview;
	}

	/**
	 * @param array<string, mixed>|null $input
	 * @return array<string, mixed>|WP_Error
	 */
	private function overview( string $method, string $path, ?array $input = null ) {
		$answer = $this->client->call( $method, $path, $input, 'GET' === $method ? 30 : Training_Client::PATIENT_SECONDS );
		return is_wp_error( $answer ) || ( is_string( $answer['live'] ?? null ) && is_array( $answer['models'] ?? null ) ) ? $answer : Server_Errors::bad_response();
	}
}
