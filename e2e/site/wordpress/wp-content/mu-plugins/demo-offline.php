<?php
/**
 * Plugin Name: Quiet, offline demo
 * Description: Turns off update checks, remote patterns, mail and the editor's welcome guide.
 */

declare( strict_types=1 );

foreach ( array( '_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes' ) as $demo_check ) {
	remove_action( 'admin_init', $demo_check );
}
remove_action( 'load-plugins.php', 'wp_update_plugins' );
remove_action( 'load-themes.php', 'wp_update_themes' );
remove_action( 'init', 'wp_schedule_update_checks' );

add_filter( 'should_load_remote_block_patterns', '__return_false' );
add_filter( 'pre_wp_mail', '__return_true' );
add_filter( 'admin_email_check_interval', '__return_zero' );

// Emoji would be drawn with images from WordPress's servers.
remove_action( 'wp_head', 'print_emoji_detection_script', 7 );
add_action( 'admin_init', static fn (): bool => remove_action( 'admin_print_scripts', 'print_emoji_detection_script' ) );

// The installer calls the site to try pretty permalinks, which hangs where PHP has only one worker.
if ( wp_installing() ) {
	add_filter( 'pre_http_request', static fn (): WP_Error => new WP_Error( 'offline', 'The demo site is offline.' ) );
}

add_action(
	'user_register',
	static function ( int $user ): void {
		$preferences = array(
			'core'           => array( 'enableChoosePatternModal' => false ),
			'core/edit-post' => array(
				'welcomeGuide'         => false,
				'welcomeGuideTemplate' => false,
			),
			'_modified'      => gmdate( 'c' ),
		);
		update_user_meta( $user, $GLOBALS['wpdb']->get_blog_prefix() . 'persisted_preferences', $preferences );
	}
);
