<?php
/**
 * Loads the running site that `npm test -- php` made for these tests.
 */

declare( strict_types=1 );

if ( ! getenv( 'HONEST_HEADLINES_TEST_SITE' ) ) {
	throw new RuntimeException( 'Run these tests with: npm test -- php' );
}

$_SERVER['HTTP_HOST'] = '127.0.0.1';
require getenv( 'HONEST_HEADLINES_TEST_SITE' ) . '/wp-load.php';
require_once ABSPATH . 'wp-admin/includes/admin.php';

require __DIR__ . '/support/class-stand-in.php';
require __DIR__ . '/support/class-browser.php';
require __DIR__ . '/support/class-plugin-test-case.php';
