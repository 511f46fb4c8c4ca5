<?php
/**
 * Installs the demo site if need be, connects the plugin, and lists the sample drafts. Only the launcher has the key.
 */

declare( strict_types=1 );

namespace HonestHeadlines\Demo;

/** Drops a database whose installation was cut short. One that has ever been in use has the marker. */
function discard_unfinished_database( string $data ): void {
	if ( ! file_exists( "$data/installed" ) ) {
		foreach ( preg_grep( '/^wordpress\.sqlite/', scandir( $data ) ) as $name ) {
			unlink( "$data/$name" );
		}
	}
}

/** @param array<int, array<string, string>> $samples */
function install( array $samples ): void {
	$user = wp_install( 'The Harborview Courier', DEMO_SITE['username'], 'admin@example.com', false, '', DEMO_SITE['password'] )['user_id'];
	wp_set_current_user( $user );
	update_option( 'show_avatars', 0 );

	$drafts = array();
	foreach ( $samples as $sample ) {
		$post = array(
			'post_name'    => $sample['slug'],
			'post_title'   => $sample['title'],
			'post_content' => $sample['content'],
		);

		$drafts[] = array(
			'id'   => wp_insert_post( wp_slash( $post ) ),
			'slug' => $sample['slug'],
			'lang' => $sample['lang'],
		);
	}
	update_option( 'demo_drafts', $drafts );
	touch( DB_DIR . 'installed' );
}

/** From the next request on, wp-config.php finds the marker and loads a network. */
function make_network(): void {
	global $wpdb;
	foreach ( $wpdb->tables( 'ms_global' ) as $table => $name ) {
		$wpdb->$table = $name;
	}
	install_network();
	populate_network( 1, substr( DEMO_SITE['url'], strlen( 'http://' ) ), 'admin@example.com', 'Harborview Newspapers' );
	touch( DB_DIR . 'network' );
}

/** @param array<string, mixed> $server */
function connect( array $server ): void {
	$plugins = array_merge( get_option( 'active_plugins' ), array( 'honest-headlines/honest-headlines.php' ) );
	update_option( 'active_plugins', array_values( array_unique( $plugins ) ) );
	update_option( 'honest_headlines_settings', array( 'version' => 1 ) + $server + get_option( 'honest_headlines_settings', array() ) );
}

/** @return array<int, array<string, int|string>> */
function remaining_drafts(): array {
	$drafts = array();
	foreach ( get_option( 'demo_drafts' ) as $draft ) {
		$post = get_post( $draft['id'] );
		if ( $post && 'trash' !== $post->post_status ) {
			$drafts[] = $draft + array( 'title' => $post->post_title );
		}
	}
	return $drafts;
}

$demo_data    = rtrim( dirname( __DIR__ ), '/\\' ) . '/data';
$demo_key     = json_decode( (string) file_get_contents( "$demo_data/site.json" ), true )['key'];
$demo_request = json_decode( (string) file_get_contents( 'php://input' ), true );
if ( ! is_string( $demo_request['key'] ?? null ) || ! hash_equals( $demo_key, $demo_request['key'] ) ) {
	http_response_code( 403 );
	exit( 'Only the launcher may set this site up.' );
}

set_time_limit( 0 );
discard_unfinished_database( $demo_data );
define( 'WP_INSTALLING', true );
require __DIR__ . '/wp-load.php';
require_once ABSPATH . 'wp-admin/includes/upgrade.php';

if ( is_blog_installed() ) {
	wp_upgrade();
} else {
	install( $demo_request['samples'] );
	if ( ! empty( DEMO_SITE['isNetwork'] ) ) {
		make_network();
	}
}
connect( $demo_request['server'] );
wp_send_json( remaining_drafts() );
