<?php
/**
 * Removes what the plugin stored, on every site of a network.
 */

declare( strict_types=1 );

namespace HonestHeadlines;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/class-settings.php';
require_once __DIR__ . '/includes/class-dismissals.php';

$honest_headlines_forget = static function (): void {
	delete_option( Settings::OPTION );
	delete_post_meta_by_key( Dismissals::META_KEY );
};

if ( is_multisite() ) {
	foreach ( get_sites( array( 'number' => 0 ) ) as $honest_headlines_site ) {
		switch_to_blog( $honest_headlines_site->id );
		$honest_headlines_forget();
		restore_current_blog();
	}
} else {
	$honest_headlines_forget();
}
