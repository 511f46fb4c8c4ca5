<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use WP_Error;
use WP_REST_Request;

/** The routes that start and cancel a training job. */
final class Jobs_Controller {
	private Training_Client $client;

	public function __construct( Training_Client $client ) {
		$this->client = $client;
	}

	public function register(): void {
		$args = array(
			'posts'    => Training_Routes::ID_ARGUMENT + array( 'required' => true ),
			'feedback' => Training_Routes::ID_ARGUMENT,
			'clicks'   => Training_Routes::ID_ARGUMENT,
			'filter'   => Uploads_Controller::FILTER,
			'minutes'  => array(
				'type'     => 'number',
				'required' => true,
			),
			'install'  => array(
				'type'    => 'boolean',
				'default' => false,
			),
		);
		Training_Routes::add( 'POST', '/jobs', array( $this, 'start' ), $args );
		Training_Routes::add( 'POST', '/jobs/{job}/cancel', fn ( WP_REST_Request $request ) => $this->client->call( 'POST', "/jobs/{$request['job']}/cancel", array() ) );
	}

	/** @return array<string, mixed>|WP_Error */
	public function start( WP_REST_Request $request ) {
		$input = wp_array_slice_assoc( $request->get_params(), array( 'posts', 'feedback', 'clicks', 'minutes', 'install' ) );
		return $this->client->call( 'POST', '/jobs', $input + array( 'filter' => (object) $request['filter'] ) + Training_Routes::person(), Training_Client::PATIENT_SECONDS );
	}
}
