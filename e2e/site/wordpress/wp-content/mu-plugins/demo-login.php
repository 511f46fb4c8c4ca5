<?php
/**
 * Plugin Name: Demo login link
 * Description: Logs in whoever has the link that the launcher printed. Never install it on a real site.
 */

declare( strict_types=1 );

add_action(
	'init',
	static function (): void {
		$key = $_GET['demo-login'] ?? null;
		if ( ! is_string( $key ) ) {
			return;
		}
		if ( ! hash_equals( DEMO_SITE['key'], $key ) ) {
			wp_die( 'This link belongs to another demo site. Use the one that npm start printed.', '', 403 );
		}
		wp_set_auth_cookie( get_user_by( 'login', DEMO_SITE['username'] )->ID, true );
		$post = absint( $_GET['post'] ?? 0 );
		wp_safe_redirect( admin_url( $post ? "post.php?post=$post&action=edit" : 'edit.php' ) );
		exit;
	}
);
