<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Server_Errors;
use WP_Error;

/** Hands a house model to the browser as a download. */
final class Model_Export {
	private const ACTION    = 'honest_headlines_export_model';
	private const GZIP_MARK = "\x1f\x8b";

	private Training_Client $client;

	public function __construct( Training_Client $client ) {
		$this->client = $client;
	}

	/** The screen adds `&model=`. */
	public static function url(): string {
		return admin_url( 'admin-post.php?action=' . self::ACTION . '&_wpnonce=' . wp_create_nonce( self::ACTION ) );
	}

	public function register(): void {
		add_action( 'admin_post_' . self::ACTION, array( $this, 'serve' ) );
	}

	public function serve(): void {
		$permitted = Training_Routes::permit();
		if ( is_wp_error( $permitted ) ) {
			self::refuse( $permitted );
		}
		check_admin_referer( self::ACTION );
		$model = $_GET['model'] ?? '';
		if ( ! is_string( $model ) || ! preg_match( '/^' . Training_Routes::ID . '\z/', $model ) ) {
			self::refuse( new WP_Error( 'honest_headlines_invalid_input', __( 'That is not the name of a model.', 'honest-headlines' ), array( 'status' => 400 ) ) );
		}

		$file = wp_tempnam( 'honest-headlines-model' );
		// However the request ends, a browser's leaving included.
		register_shutdown_function( static fn () => is_file( $file ) && unlink( $file ) );
		$fault = $this->client->download( "/models/$model/export", $file );
		if ( $fault || self::GZIP_MARK !== file_get_contents( $file, false, null, 0, 2 ) ) {
			self::refuse( $fault ?? Server_Errors::bad_response() );
		}

		clearstatcache( true, $file );
		ini_set( 'zlib.output_compression', '0' );
		header( 'Content-Type: application/gzip' );
		header( "Content-Disposition: attachment; filename=\"$model.tar.gz\"" );
		header( 'Content-Length: ' . filesize( $file ) );
		header( 'X-Content-Type-Options: nosniff' );
		wp_ob_end_flush_all();
		readfile( $file );
		exit;
	}

	private static function refuse( WP_Error $fault ): void {
		wp_die(
			esc_html( $fault->get_error_message() ),
			'',
			array(
				'response'  => $fault->get_error_data()['status'],
				'back_link' => true,
			)
		);
	}
}
