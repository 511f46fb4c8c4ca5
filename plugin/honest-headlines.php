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

require_once __DIR__ . '/autoload.php';

add_action(
	'init',
	static function (): void {
		load_plugin_textdomain( 'honest-headlines', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' );

		$settings = new Settings();
		$access   = new Post_Access( $settings );
		$client   = new Server_Client( $settings );
		$schema   = new Storage\Schema( __FILE__ );
		$desk     = new Desk\Desk( $settings, $client, $schema );
		$assets   = new Admin_Assets( __FILE__ );
		$audit    = new Audit\Audit( $desk );

		$schema->register();
		$desk->register();
		( new Gate\Gate( $desk ) )->register( $access );
		( new Trail\Trail_Page( $desk->trail ) )->register();
		( new Trail\Trail_Controller( $desk->trail, $access ) )->register();
		( new Trail\Settings_Watch( $desk ) )->register();
		$assets->register();
		( new Queue\Queue( $desk ) )->register();
		$audit->register();
		( new Audit\Audit_Page( $audit, $assets ) )->register();
		( new Health\Health_Tests( $desk, new Connection_Test( $client ) ) )->register();
		( new Health\Debug_Information( $desk, $client ) )->register();
		( new Privacy\Privacy_Tools() )->register();
		( new Abilities( $client, $access ) )->register();
		( new Ledger\Ledger( $desk, $access, $client, $assets ) )->register();
		( new House\House( $desk ) )->register( $access, $assets );
		( new Proxy_Controller( $client, $access ) )->register();
		( new Dismissals_Controller( $access ) )->register();
		( new Editor_Assets( $settings, __FILE__ ) )->register();
		( new Settings_Page( $settings, new Connection_Test( $client ), __FILE__ ) )->register();

		/** Documented in docs/hooks.md. */
		do_action( 'honest_headlines_loaded', $desk );
	}
);
