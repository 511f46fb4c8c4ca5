<?php

declare( strict_types=1 );

namespace HonestHeadlines\Storage;

use RuntimeException;
use WP_Site;

/** Brings a site's tables and roles up to date. Updating a plugin fires no activation hook, so every request asks. */
final class Schema {
	public const OPTION = 'honest_headlines_schema';

	private const VERSION = 1;

	/** @var array<string, array<int, callable>> */
	private array $parts = array();
	private string $plugin;
	private string $fault = '';

	public function __construct( string $plugin_file ) {
		$this->plugin = plugin_basename( $plugin_file );
	}

	/** @param array<int, callable> $steps By version, from 1. A released step never changes; a failed one throws, and is run again. */
	public function add( string $part, array $steps ): void {
		ksort( $steps );
		$this->parts[ $part ] = $steps;
	}

	public function register(): void {
		add_action( 'init', array( $this, 'migrate' ), 11, 0 );
		add_action( 'wp_initialize_site', array( $this, 'migrate_new_site' ), 20 );
		add_filter( 'wpmu_drop_tables', static fn ( array $tables ): array => array_merge( $tables, self::tables() ) );
		add_action( 'admin_notices', array( $this, 'report_fault' ) );
	}

	/** @return string[] The full names of the plugin's tables on the current site. */
	public static function tables(): array {
		global $wpdb;
		return array_values( array_filter( $wpdb->get_col( 'SHOW TABLES' ), static fn ( string $name ): bool => 0 === strpos( $name, $wpdb->prefix . Table::PREFIX ) ) );
	}

	/** After switch_to_blog(), this plugin's hooks also fire for sites that do not use it. */
	public function is_active_here(): bool {
		return ! is_multisite()
			|| ! ms_is_switched()
			|| isset( get_site_option( 'active_sitewide_plugins', array() )[ $this->plugin ] )
			|| in_array( $this->plugin, (array) get_option( 'active_plugins' ), true );
	}

	/** Returns whether the current site is up to date. */
	public function migrate(): bool {
		if ( $this->is_behind() ) {
			( new Lock( 'schema', 10 * MINUTE_IN_SECONDS ) )->run( fn () => $this->run_steps() );
		}
		return ! $this->is_behind();
	}

	public function migrate_new_site( WP_Site $site ): void {
		switch_to_blog( $site->id );
		if ( $this->is_active_here() ) {
			$this->migrate();
		}
		restore_current_blog();
	}

	public function report_fault(): void {
		if ( '' !== $this->fault && current_user_can( 'activate_plugins' ) ) {
			/* translators: %s: the database's own message. */
			$message = sprintf( __( 'Honest Headlines could not update its tables, and will try again. %s', 'honest-headlines' ), $this->fault );
			wp_admin_notice( esc_html( $message ), array( 'type' => 'error' ) );
		}
	}

	/** @return array<string, int> */
	private function versions(): array {
		$versions = get_option( self::OPTION )['parts'] ?? null;
		return is_array( $versions ) ? $versions : array();
	}

	private function is_behind(): bool {
		$versions = $this->versions();
		foreach ( $this->parts as $part => $steps ) {
			if ( ( $versions[ $part ] ?? 0 ) < array_key_last( $steps ) ) {
				return true;
			}
		}
		return false;
	}

	private function run_steps(): void {
		// Another request may have run some since this one read its options.
		wp_cache_delete( 'alloptions', 'options' );
		wp_cache_delete( 'notoptions', 'options' );
		$versions    = $this->versions();
		$this->fault = '';
		foreach ( $this->parts as $part => $steps ) {
			foreach ( $steps as $version => $step ) {
				if ( $version <= ( $versions[ $part ] ?? 0 ) ) {
					continue;
				}
				try {
					$step();
				} catch ( RuntimeException $fault ) {
					$this->fault = $fault->getMessage();
					return;
				}
				$versions[ $part ] = $version;
				$option            = array(
					'version' => self::VERSION,
					'parts'   => $versions,
				);
				update_option( self::OPTION, $option, true );
			}
		}
	}
}
