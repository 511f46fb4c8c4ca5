<?php
/**
 * Loads the running site that `npm test -- php` made for these tests.
 */

declare( strict_types=1 );

if ( ! getenv( 'HONEST_HEADLINES_TEST_SITE' ) ) {
	throw new RuntimeException( 'Run these tests with: npm test -- php' );
}

$_SERVER['HTTP_HOST']   = substr( json_decode( file_get_contents( getenv( 'HONEST_HEADLINES_TEST_SITE' ) . '/../data/site.json' ) )->url, strlen( 'http://' ) );
$_SERVER['REQUEST_URI'] = '/';
$_SERVER['REMOTE_ADDR'] = '127.0.0.1';

// WordPress takes up the hooks that it finds here.
$GLOBALS['wp_filter']['honest_headlines_loaded'][10][] = array(
	'function'      => static fn ( $desk ) => $GLOBALS['desk_under_test'] = $desk,
	'accepted_args' => 1,
);
require getenv( 'HONEST_HEADLINES_TEST_SITE' ) . '/wp-load.php';
require_once ABSPATH . 'wp-admin/includes/admin.php';

spl_autoload_register(
	static function ( string $name ): void {
		$file = __DIR__ . '/support/class-' . strtr( strtolower( basename( strtr( $name, '\\', '/' ) ) ), '_', '-' ) . '.php';
		if ( 0 === strpos( $name, 'HonestHeadlines\Tests\\' ) && is_file( $file ) ) {
			require $file;
		}
	}
);
