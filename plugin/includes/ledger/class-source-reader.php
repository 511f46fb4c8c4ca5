<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Server_Client;
use HonestHeadlines\Server_Errors;
use WP_Error;

/** Has the server turn an upload or pasted words into text. The file itself is never kept. */
final class Source_Reader {
	private const SERVER_LIMIT = 10 * MB_IN_BYTES;

	private Server_Client $client;

	public function __construct( Server_Client $client ) {
		$this->client = $client;
	}

	public static function largest_upload(): int {
		return min( self::SERVER_LIMIT, (int) wp_max_upload_size() ?: self::SERVER_LIMIT );
	}

	public static function size_limit_text(): string {
		/* translators: %s: a file size, such as "10 MB". */
		return sprintf( __( 'The file is over this site’s limit of %s.', 'honest-headlines' ), size_format( self::largest_upload() ) );
	}

	/**
	 * @param array<string, mixed> $file An item of $_FILES.
	 * @return array{format: string, text: string, pagesWithoutText?: int[]}|WP_Error
	 */
	public function read_upload( array $file ) {
		if ( in_array( $file['error'], array( UPLOAD_ERR_INI_SIZE, UPLOAD_ERR_FORM_SIZE ), true ) || ( UPLOAD_ERR_OK === $file['error'] && $file['size'] > self::largest_upload() ) ) {
			return self::error( 'too_large', self::size_limit_text(), 413 );
		}
		if ( UPLOAD_ERR_OK !== $file['error'] ) {
			return self::error( 'invalid_input', __( 'The upload did not arrive as one whole file. Try again.', 'honest-headlines' ), 400 );
		}
		return $this->read( mb_substr( $file['name'], -200 ), (string) file_get_contents( $file['tmp_name'] ) );
	}

	/** @return array{format: string, text: string}|WP_Error */
	public function read_pasted( string $text ) {
		return '' === trim( $text ) ? self::error( 'invalid_input', __( 'Paste some text, or choose a file.', 'honest-headlines' ), 400 ) : $this->read( '', $text );
	}

	/** @return array{format: string, text: string, pagesWithoutText?: int[]}|WP_Error */
	private function read( string $name, string $bytes ) {
		$data = base64_encode( $bytes );
		$read = $this->client->post( 'read', compact( 'name', 'data' ) );
		if ( is_wp_error( $read ) ) {
			return self::explain( $read );
		}
		return is_string( $read['text'] ?? null ) && is_string( $read['format'] ?? null ) ? $read : Server_Errors::bad_response();
	}

	/** The server's own message is more exact, and is in English. */
	private static function explain( WP_Error $error ): WP_Error {
		$causes = array(
			'unsupported_file' => __( 'This type of file cannot be read. Use text, HTML, CSV, DOCX, or a PDF with text.', 'honest-headlines' ),
			'encrypted_file'   => __( 'The file is protected by a password. Save a copy without one.', 'honest-headlines' ),
			'broken_file'      => __( 'The file is damaged or incomplete. Save it again, or paste its text.', 'honest-headlines' ),
			'scanned_file'     => __( 'The PDF has no text, so it is probably a scan. Run text recognition (OCR) on it, or paste its text.', 'honest-headlines' ),
			'empty_file'       => __( 'The file holds no text.', 'honest-headlines' ),
			'too_large'        => __( 'The source is too large to read. Add only the part that the article rests on.', 'honest-headlines' ),
		);
		$code   = str_replace( 'honest_headlines_', '', (string) $error->get_error_code() );
		if ( ! isset( $causes[ $code ] ) ) {
			return $error;
		}
		return self::error( $code, str_starts_with( get_user_locale(), 'en' ) ? $error->get_error_message() : $causes[ $code ], 'too_large' === $code ? 413 : 422 );
	}

	private static function error( string $code, string $message, int $status ): WP_Error {
		return new WP_Error( "honest_headlines_$code", $message, compact( 'status' ) );
	}
}
