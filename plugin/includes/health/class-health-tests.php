<?php

declare( strict_types=1 );

namespace HonestHeadlines\Health;

use HonestHeadlines\Connection_Test;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Settings_Page;
use HonestHeadlines\Storage\Schema;
use HonestHeadlines\Storage\Table;

/** The plugin's tests in Tools > Site Health. */
final class Health_Tests {
	public const TABLES = array( 'assignments', 'audit', 'backlog', 'decisions', 'findings', 'held_edits', 'judged_texts', 'reviews', 'sources', 'suggestions', 'trail', 'verdicts' );

	/** With hyphens, because WordPress's script changes the first underscore of an action's name. */
	private const SERVER = 'honest-headlines-server';

	private const LATE_SECONDS = 15 * MINUTE_IN_SECONDS;

	private Desk $desk;
	private Connection_Test $connection;

	public function __construct( Desk $desk, Connection_Test $connection ) {
		$this->desk       = $desk;
		$this->connection = $connection;
	}

	public function register(): void {
		add_filter( 'site_status_tests', array( $this, 'add' ) );
		add_action( 'wp_ajax_health-check-' . self::SERVER, array( $this, 'answer' ) );
	}

	/**
	 * @param array<string, array<string, array<string, mixed>>> $tests
	 * @return array<string, array<string, array<string, mixed>>>
	 */
	public function add( array $tests ): array {
		$label = __( 'Honest Headlines', 'honest-headlines' );
		foreach ( array( 'tables', 'backlog' ) as $name ) {
			$tests['direct'][ "honest-headlines-$name" ] = compact( 'label' ) + array( 'test' => array( $this, $name ) );
		}
		// A server that hangs must not hold up the whole screen.
		$tests['async'][ self::SERVER ] = compact( 'label' ) + array(
			'test'              => self::SERVER,
			'async_direct_test' => array( $this, 'server' ),
		);
		return $tests;
	}

	public function answer(): void {
		check_ajax_referer( 'health-check-site-status' );
		if ( ! current_user_can( 'view_site_health_checks' ) ) {
			wp_send_json_error( null, 403 );
		}
		wp_send_json_success( $this->server() );
	}

	/** @return array<string, mixed> */
	public function server(): array {
		$health = $this->connection->health_if_token_works();
		if ( is_wp_error( $health ) ) {
			return self::result( 'server', 'critical', __( 'Honest Headlines cannot use its server', 'honest-headlines' ), $health->get_error_message() );
		}
		return 'ok' === $health['status']
			? self::result( 'server', 'good', __( 'Honest Headlines is connected to its server', 'honest-headlines' ), __( 'Connected. The server accepts the token, and its models are ready.', 'honest-headlines' ) )
			: self::result( 'server', 'recommended', __( 'Honest Headlines is checking only numbers', 'honest-headlines' ), __( 'A model is still downloading, or has failed. Test the connection in the settings to see which.', 'honest-headlines' ) );
	}

	/** @return array<string, mixed> */
	public function tables(): array {
		$missing = array_diff( array_map( static fn ( string $name ): string => ( new Table( $name ) )->name(), self::TABLES ), Schema::tables() );
		if ( $missing ) {
			/* translators: %s: a list of database tables. */
			$advice = __( 'These tables are missing: %s. Restore them from a backup, or delete the option honest_headlines_schema to have them made again, empty.', 'honest-headlines' );
			return self::result( 'tables', 'critical', __( 'Honest Headlines cannot use its tables', 'honest-headlines' ), sprintf( $advice, implode( ', ', $missing ) ) );
		}
		return $this->desk->schema->migrate()
			? self::result( 'tables', 'good', __( 'The Honest Headlines tables are up to date', 'honest-headlines' ), __( 'They hold verdicts, decisions, sources and the record.', 'honest-headlines' ) )
			: self::result( 'tables', 'critical', __( 'Honest Headlines cannot use its tables', 'honest-headlines' ), __( 'An update to them has not finished. The database user must be allowed to create and alter tables.', 'honest-headlines' ) );
	}

	/** @return array<string, mixed> */
	public function backlog(): array {
		$late = (int) ( $this->desk->backlog->table->read( 'SELECT COUNT(*) AS total FROM %i WHERE due_at < %d', time() - self::LATE_SECONDS )[0]['total'] ?? 0 );
		if ( ! $late ) {
			return self::result( 'backlog', 'good', __( 'Honest Headlines is checking saved posts on time', 'honest-headlines' ), __( 'WP-Cron checks each post soon after it is saved.', 'honest-headlines' ) );
		}
		/* translators: %d: a number of posts. */
		$advice = _n( '%d post has waited over 15 minutes for its check. Make sure that WP-Cron runs; after an import, give it time.', '%d posts have waited over 15 minutes for their checks. Make sure that WP-Cron runs; after an import, give it time.', $late, 'honest-headlines' );
		return self::result( 'backlog', 'recommended', __( 'Honest Headlines is behind with saved posts', 'honest-headlines' ), sprintf( $advice, $late ) );
	}

	/** @return array<string, mixed> */
	private static function result( string $name, string $status, string $label, string $description ): array {
		$settings = 'server' === $name && 'good' !== $status ? Settings_Page::url() : null;
		return compact( 'status', 'label' ) + array(
			'test'        => "honest-headlines-$name",
			'description' => '<p>' . esc_html( $description ) . '</p>',
			'actions'     => $settings ? sprintf( '<p><a href="%s">%s</a></p>', esc_url( $settings ), esc_html__( 'Open the settings', 'honest-headlines' ) ) : '',
			'badge'       => array(
				'label' => __( 'Fact-check', 'honest-headlines' ),
				'color' => 'blue',
			),
		);
	}
}
