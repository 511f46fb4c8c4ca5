<?php
/**
 * Plugin Name:       Honest Headlines
 * Description:       Suggests headlines, checks them against the article, and flags wrong numbers as you type.
 * Version:           0.1.0
 * Requires at least: 6.8
 * Requires PHP:      7.4
 * License:           GPL-2.0-or-later
 * Text Domain:       honest-headlines
 * Domain Path:       /languages
 * Update URI:        false
 */

declare( strict_types=1 );

namespace HonestHeadlines;

defined( 'ABSPATH' ) || exit;

spl_autoload_register(
	static function ( string $name ): void {
		if ( preg_match( '/^HonestHeadlines\\\\((?:\w+\\\\)*)(\w+)$/', $name, $match ) ) {
			$file = __DIR__ . '/includes/' . strtr( strtolower( "$match[1]class-$match[2]" ), '_\\', '-/' ) . '.php';
			if ( is_file( $file ) ) {
				require $file;
			}
		}
	}
);

add_action(
	'init',
	static function (): void {
		load_plugin_textdomain( 'honest-headlines', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' );

		$settings = new Settings();
		$access   = new Post_Access( $settings );
		$client   = new Server_Client( $settings );
		$schema   = new Storage\Schema( __FILE__ );
		$desk     = new Desk\Desk( $settings, $client, $schema );

		$schema->register();
		$desk->register();
		( new Proxy_Controller( $client, $access ) )->register();
		( new Dismissals_Controller( $access ) )->register();
		( new Editor_Assets( $settings, __FILE__ ) )->register();
		( new Settings_Page( $settings, new Connection_Test( $client ), __FILE__ ) )->register();

		/** Documented in docs/hooks.md. */
		do_action( 'honest_headlines_loaded', $desk );
	}
);
