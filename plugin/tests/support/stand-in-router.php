<?php
/**
 * Plays the inference server's part from a script, for faults that the real one cannot be made to show.
 */

declare( strict_types=1 );

$folder = getenv( 'STAND_IN_FOLDER' );
if ( ! $folder ) {
	exit;
}

$request = array(
	'method'  => $_SERVER['REQUEST_METHOD'],
	'path'    => $_SERVER['REQUEST_URI'],
	'headers' => array_change_key_case( getallheaders() ),
	'body'    => file_get_contents( 'php://input' ),
	'md5'     => md5_file( 'php://input' ),
);
file_put_contents( "$folder/requests", json_encode( $request, JSON_INVALID_UTF8_SUBSTITUTE ) . "\n", FILE_APPEND | LOCK_EX );

$script = json_decode( file_get_contents( "$folder/" . basename( strtok( $request['path'], '?' ) ) . '.json' ), true );
array_map( 'header', $script['headers'] );
http_response_code( $script['status'] );
ignore_user_abort( true );
while ( ob_get_level() ) {
	ob_end_flush();
}

foreach ( $script['parts'] as $part ) {
	if ( is_string( $part ) || isset( $part['base64'] ) ) {
		echo is_string( $part ) ? $part : base64_decode( $part['base64'] );
		flush();
		continue;
	}
	$input = json_decode( $request['body'], true );
	if ( isset( $part['imitate'] ) ) {
		require __DIR__ . '/class-imitation.php';
		echo json_encode( HonestHeadlines\Tests\Imitation::check( $input ) );
		continue;
	}
	while ( ! isset( $part['model'], $input['only'] ) && is_dir( $folder ) && ! file_exists( "$folder/resume" ) ) {
		usleep( 50000 );
		clearstatcache();
		if ( $part['probe'] ) {
			echo "\n";
			flush();
		}
		if ( connection_aborted() ) {
			touch( "$folder/hung-up" );
			exit;
		}
	}
}
