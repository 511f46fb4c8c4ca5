<?php

declare( strict_types=1 );

namespace HonestHeadlines\Storage;

/** Keeps two requests on one site from doing the same job at once. */
final class Lock {
	private string $option;
	private int $seconds;

	/** @param int $seconds After this long, the holder is taken to have died. */
	public function __construct( string $name, int $seconds ) {
		$this->option  = "honest_headlines_lock_$name";
		$this->seconds = $seconds;
	}

	/** Returns false, and does nothing, while another request holds the lock. */
	public function run( callable $job ): bool {
		global $wpdb;
		// add_option() would overwrite a row that another request had just added.
		$wpdb->query( $wpdb->prepare( "DELETE FROM $wpdb->options WHERE option_name = %s AND option_value < %s", $this->option, (string) time() ) );
		if ( ! $wpdb->query( $wpdb->prepare( "INSERT IGNORE INTO $wpdb->options ( option_name, option_value, autoload ) VALUES ( %s, %s, 'off' )", $this->option, (string) ( time() + $this->seconds ) ) ) ) {
			return false;
		}
		try {
			$job();
		} finally {
			$wpdb->delete( $wpdb->options, array( 'option_name' => $this->option ) );
		}
		return true;
	}
}
