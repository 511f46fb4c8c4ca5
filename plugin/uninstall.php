<?php
/**
 * Removes what the plugin stored, on each site whose settings ask for it.
 */

declare( strict_types=1 );

namespace HonestHeadlines;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/autoload.php';

if ( is_multisite() ) {
	foreach ( get_sites( array( 'number' => 0 ) ) as $honest_headlines_site ) {
		switch_to_blog( $honest_headlines_site->id );
		Storage\Uninstaller::run();
		restore_current_blog();
	}
} else {
	Storage\Uninstaller::run();
}
