<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use WP_Error;
use WP_REST_Request;

/** The routes that pass a file to the server, a piece at a time. WordPress keeps none of it. */
final class Uploads_Controller {
	public const OFFSET = array(
		'type'     => 'integer',
		'minimum'  => 0,
		'required' => true,
	);

	public const FILTER = array(
		'type'    => 'object',
		'default' => array(),
	);

	private Training_Client $client;

	public function __construct( Training_Client $client ) {
		$this->client = $client;
	}

	public function register(): void {
		$name = array(
			'type'     => 'string',
			'required' => true,
		);
		Training_Routes::add( 'POST', '/uploads', fn ( WP_REST_Request $request ) => $this->client->call( 'POST', '/uploads', array( 'name' => $request['name'] ) ), compact( 'name' ) );
		Training_Routes::add( 'GET', '/uploads/{upload}', fn ( WP_REST_Request $request ) => $this->client->call( 'GET', "/uploads/{$request['upload']}" ) );
		Training_Routes::add( 'DELETE', '/uploads/{upload}', fn ( WP_REST_Request $request ) => $this->client->call( 'DELETE', "/uploads/{$request['upload']}" ) );
		Training_Routes::add( 'POST', '/uploads/{upload}/bytes', array( $this, 'append' ), array( 'offset' => self::OFFSET ) );
		Training_Routes::add( 'POST', '/uploads/{upload}/preview', array( $this, 'preview' ), array( 'filter' => self::FILTER ) );
	}

	/** @return array{offset: int}|WP_Error */
	public function append( WP_REST_Request $request ) {
		$bytes = (string) $request->get_body();
		// Past its limit PHP drops the body, and the file would have a hole.
		if ( '' === $bytes ) {
			return new WP_Error( 'honest_headlines_invalid_input', __( 'A piece of the file arrived empty. Check PHP’s post_max_size.', 'honest-headlines' ), array( 'status' => 400 ) );
		}
		$offset = $this->client->append( $request['upload'], $request['offset'], $bytes );
		return is_wp_error( $offset ) ? $offset : compact( 'offset' );
	}

	/** @return array<string, mixed>|WP_Error */
	public function preview( WP_REST_Request $request ) {
		return $this->client->call( 'POST', "/uploads/{$request['upload']}/preview", array( 'filter' => (object) $request['filter'] ) );
	}
}
