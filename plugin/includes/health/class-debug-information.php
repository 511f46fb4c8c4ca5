<?php

declare( strict_types=1 );

namespace HonestHeadlines\Health;

use HonestHeadlines\Audit\Progress;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Server_Client;
use HonestHeadlines\Site_Id;
use HonestHeadlines\Storage\Schema;

/** The plugin's section of Site Health's Info tab, which people paste into public forums. Values are as stored, in no language. */
final class Debug_Information {
	private Desk $desk;
	private Server_Client $client;

	public function __construct( Desk $desk, Server_Client $client ) {
		$this->desk   = $desk;
		$this->client = $client;
	}

	public function register(): void {
		add_filter( 'debug_information', array( $this, 'add' ) );
	}

	/**
	 * @param array<string, array<string, mixed>> $sections
	 * @return array<string, array<string, mixed>>
	 */
	public function add( array $sections ): array {
		$settings = $this->desk->settings;
		$states   = $this->desk->index->reviews->read( 'SELECT state, COUNT(*) AS total FROM %i GROUP BY state' );
		$token    = $settings->is_token_locked() ? __( 'Set in wp-config.php', 'honest-headlines' ) : __( 'Set in the settings', 'honest-headlines' );

		$sections['honest-headlines'] = array(
			'label'  => __( 'Honest Headlines', 'honest-headlines' ),
			'fields' => array(
				// A private field is shown, but left out of the copy.
				'url'            => self::field( __( 'Server address', 'honest-headlines' ), $settings::is_valid_url( $settings->url() ) ? $settings->url() : '' ) + array( 'private' => true ),
				'token'          => self::field( __( 'Token', 'honest-headlines' ), '' === $settings->token() ? '' : $token ),
				'site'           => self::field( __( 'Site ID on the server', 'honest-headlines' ), Site_Id::get() ) + array( 'private' => true ),
				'server'         => self::field( __( 'Server', 'honest-headlines' ), $this->server() ),
				'post_types'     => self::field( __( 'Post types', 'honest-headlines' ), implode( ', ', $settings->stored()['post_types'] ) ),
				'strictness'     => self::field( __( 'Strictness', 'honest-headlines' ), $settings->strictness() ),
				'gate'           => self::field( __( 'Gate', 'honest-headlines' ), $settings->gate() + array( 'when_unchecked' => $settings->when_unchecked() ) ),
				'table_versions' => self::field( __( 'Table versions', 'honest-headlines' ), get_option( Schema::OPTION )['parts'] ?? array() ),
				'posts'          => self::field( __( 'Posts by state', 'honest-headlines' ), array_column( $states, 'total', 'state' ) ),
				'audit'          => self::field( __( 'Archive audit', 'honest-headlines' ), ( new Progress() )->read()['state'] ),
			),
		);
		return $sections;
	}

	/** @return array<string, string>|string Without messages, which can name the server's files and address. */
	private function server() {
		$health = $this->client->health();
		if ( is_wp_error( $health ) ) {
			return (string) $health->get_error_code();
		}
		return wp_array_slice_assoc( $health, array( 'version', 'status' ) ) + array( 'device' => $health['device']['provider'] ) + array_column( $health['models'], 'state', 'name' );
	}

	/**
	 * @param array<string, int|string>|string $value
	 * @return array<string, mixed>
	 */
	private static function field( string $label, $value ): array {
		return compact( 'label' ) + array( 'value' => $value ?: __( 'None', 'honest-headlines' ) );
	}
}
