<?php
/**
 * The demo site's configuration. The launcher writes site.json.
 */

declare( strict_types=1 );

define( 'DB_DIR', rtrim( dirname( __DIR__ ), '/\\' ) . '/data/' );
define( 'DB_FILE', 'wordpress.sqlite' );
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', '' );
define( 'DB_PASSWORD', '' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'DB_COLLATE', '' );

define( 'DEMO_SITE', json_decode( (string) file_get_contents( DB_DIR . 'site.json' ), true ) );
define( 'DB_HOST', isset( DEMO_SITE['mariadbSocket'] ) ? 'localhost:' . DEMO_SITE['mariadbSocket'] : '' );

if ( file_exists( DB_DIR . 'network' ) ) {
	define( 'MULTISITE', true );
	define( 'SUBDOMAIN_INSTALL', false );
	define( 'DOMAIN_CURRENT_SITE', substr( DEMO_SITE['url'], strlen( 'http://' ) ) );
	define( 'PATH_CURRENT_SITE', '/' );
}

// Playground defines some of these itself.
$demo_constants = array(
	'WP_HOME'                        => DEMO_SITE['url'],
	'WP_SITEURL'                     => DEMO_SITE['url'],
	'SECRET_KEY'                     => DEMO_SITE['salt'],
	'WP_ENVIRONMENT_TYPE'            => 'local',
	'WP_HTTP_BLOCK_EXTERNAL'         => true,
	'AUTOMATIC_UPDATER_DISABLED'     => true,
	'DISABLE_WP_CRON'                => true,
	// The plugin's folder is the developer's checkout, which WordPress must never edit or delete.
	'DISALLOW_FILE_MODS'             => true,
	'WP_DISABLE_FATAL_ERROR_HANDLER' => true,
	'WP_DEBUG'                       => true,
	'WP_DEBUG_DISPLAY'               => false,
	'WP_DEBUG_LOG'                   => DB_DIR . 'debug.log',
);
foreach ( $demo_constants as $demo_name => $demo_value ) {
	if ( ! defined( $demo_name ) ) {
		define( $demo_name, $demo_value );
	}
}

$table_prefix = 'wp_';

if ( ! defined( 'ABSPATH' ) ) {
	define( 'ABSPATH', __DIR__ . '/' );
}
require_once ABSPATH . 'wp-settings.php';
