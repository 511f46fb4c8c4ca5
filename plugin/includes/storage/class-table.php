<?php

declare( strict_types=1 );

namespace HonestHeadlines\Storage;

use RuntimeException;

/** One of the plugin's tables, on whichever site is current. A write that fails throws. */
final class Table {
	public const PREFIX = 'honest_headlines_';

	private string $short_name;

	public function __construct( string $short_name ) {
		$this->short_name = $short_name;
	}

	public function name(): string {
		return $GLOBALS['wpdb']->prefix . self::PREFIX . $this->short_name;
	}

	public function create( string $columns ): void {
		$this->write( "CREATE TABLE IF NOT EXISTS %i ( $columns ) " . $GLOBALS['wpdb']->get_charset_collate() );
	}

	/**
	 * @param string     $sql       Its first placeholder is %i, for this table.
	 * @param int|string ...$values
	 * @return array<int, array<string, string|null>>
	 */
	public function read( string $sql, ...$values ): array {
		global $wpdb;
		return $wpdb->get_results( $wpdb->prepare( $sql, $this->name(), ...$values ), ARRAY_A ) ?: array();
	}

	/**
	 * @param string     $sql       Its first placeholder is %i, for this table.
	 * @param int|string ...$values
	 * @return int How many rows it changed.
	 */
	public function write( string $sql, ...$values ): int {
		global $wpdb;
		return $this->require_success( $wpdb->query( $wpdb->prepare( $sql, $this->name(), ...$values ) ) );
	}

	/**
	 * @param array<string, int|string|null> $row
	 * @return int The new row's ID.
	 */
	public function insert( array $row ): int {
		global $wpdb;
		$this->require_success( $wpdb->insert( $this->name(), $row ) );
		return (int) $wpdb->insert_id;
	}

	/** @param array<string, int|string|null> $row */
	public function replace( array $row ): void {
		$this->require_success( $GLOBALS['wpdb']->replace( $this->name(), $row ) );
	}

	/** @param int|bool $result */
	private function require_success( $result ): int {
		if ( false === $result ) {
			throw new RuntimeException( "The database refused a change to {$this->name()}: {$GLOBALS['wpdb']->last_error}" );
		}
		return (int) $result;
	}
}
