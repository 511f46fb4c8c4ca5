<?php

declare( strict_types=1 );

namespace HonestHeadlines\Storage;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Settings;

/** Clears the current site of the plugin. Everything that it stores is found by the prefix of its name. */
final class Uninstaller {
	public static function run(): void {
		$hooks = array_keys( array_replace( array(), ...array_values( _get_cron_array() ) ) );
		array_map( 'wp_unschedule_hook', preg_grep( '/^' . Table::PREFIX . '/', $hooks ) );
		if ( ( new Settings() )->stored()['delete_data'] ) {
			self::delete_data();
		}
	}

	private static function delete_data(): void {
		global $wpdb;
		foreach ( Schema::tables() as $table ) {
			$wpdb->query( $wpdb->prepare( 'DROP TABLE IF EXISTS %i', $table ) );
		}
		Capabilities::remove();
		array_map( 'delete_post_meta_by_key', self::names( $wpdb->postmeta, 'meta_key', '_' ) );
		// Users belong to the whole network, so only what is stored for this site goes.
		foreach ( self::names( $wpdb->usermeta, 'meta_key', is_main_site() ? '_' : $wpdb->prefix . '_' ) as $key ) {
			delete_metadata( 'user', 0, $key, '', true );
		}
		foreach ( array( '_transient_', '_transient_timeout_', '' ) as $lead ) {
			array_map( 'delete_option', self::names( $wpdb->options, 'option_name', $lead ) );
		}
	}

	/** @return string[] */
	private static function names( string $table, string $column, string $lead ): array {
		global $wpdb;
		return $wpdb->get_col( $wpdb->prepare( 'SELECT DISTINCT %i FROM %i WHERE %i LIKE %s', $column, $table, $column, $wpdb->esc_like( $lead . Table::PREFIX ) . '%' ) );
	}
}
