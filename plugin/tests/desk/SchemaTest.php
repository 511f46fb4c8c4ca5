<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Dismissals;
use HonestHeadlines\Settings;
use HonestHeadlines\Storage\Lock;
use HonestHeadlines\Storage\Schema;
use HonestHeadlines\Storage\Table;
use HonestHeadlines\Storage\Uninstaller;
use RuntimeException;

final class SchemaTest extends Desk_Test_Case {
	private array $ran = array();

	protected function tearDown(): void {
		$option = get_option( Schema::OPTION );
		unset( $option['parts']['trial'] );
		update_option( Schema::OPTION, $option );
		$this->desk->schema->migrate();
		parent::tearDown();
	}

	public function test_each_step_runs_once_and_in_order(): void {
		$this->assertTrue( $this->schema_with( 2, 1 )->migrate() );
		$this->assertTrue( $this->schema_with( 1, 2, 3 )->migrate() );
		$this->assertTrue( $this->schema_with( 1 )->migrate(), 'An older release leaves newer tables alone.' );
		$this->assertSame( array( 1, 2, 3 ), $this->ran );
	}

	public function test_a_step_that_fails_stops_the_rest_says_why_and_is_run_again(): void {
		$schema = new Schema( __FILE__ );
		$steps  = array(
			1 => fn () => $this->ran[] = 1,
			2 => function () {
				throw new RuntimeException( 'No <room>.' );
			},
			3 => fn () => $this->ran[] = 3,
		);
		$schema->add( 'trial', $steps );
		$this->assertFalse( $schema->migrate() );
		$this->log_in_as( 'administrator' );
		$this->expectOutputRegex( '/could not update its tables.*No &lt;room&gt;/' );
		$schema->report_fault();

		$this->assertTrue( $this->schema_with( 1, 2, 3 )->migrate() );
		$this->assertSame( array( 1, 2, 3 ), $this->ran );
	}

	public function test_two_requests_do_not_migrate_at_once_and_a_dead_one_is_not_waited_for(): void {
		( new Lock( 'schema', 60 ) )->run( fn () => $this->assertFalse( $this->schema_with( 1 )->migrate() ) );
		$this->assertSame( array(), $this->ran );
		( new Lock( 'schema', -5 ) )->run( fn () => $this->assertTrue( $this->schema_with( 1 )->migrate() ) );
	}

	public function test_a_site_on_the_first_release_is_upgraded_by_its_next_request_and_loses_nothing(): void {
		$tables = Schema::tables();
		$this->configure( array( 'delete_data' => true ) );
		Uninstaller::run();
		$released = array(
			'version'    => 1,
			'url'        => $this->server->url,
			'token'      => self::TOKEN,
			'post_types' => array( 'post', 'page' ),
		);
		$GLOBALS['wpdb']->insert( $GLOBALS['wpdb']->options, array_combine( array( 'option_name', 'option_value' ), array( Settings::OPTION, serialize( $released ) ) ) );
		( new Dismissals( $this->post ) )->add( 'abc' );
		$this->assertSame( array(), Schema::tables() );

		$this->assertSame( '{"keys":["abc"]}', ( new Browser() )->get( rest_url( "honest-headlines/v1/posts/$this->post/dismissals" ) ) );
		wp_roles()->for_site();
		$this->assertEqualsCanonicalizing( $tables, Schema::tables() );
		$this->assertSame( $released, get_option( Settings::OPTION ) );
		$this->assertTrue( get_role( Capabilities::ROLE )->has_cap( Capabilities::FACT_CHECK ) );
		$this->assertSame( 'flagged', $this->desk->check( $this->story( self::WRONG ) )->state() );
	}

	public function test_uninstalling_keeps_everything_unless_asked(): void {
		$post = $this->story( self::WRONG );
		$this->decide( $post, '41' );
		$before = self::stored();
		Uninstaller::run();
		$this->assertSame( $before, self::stored() );
		$this->assertSame( array( 'false_alarm' ), $this->events( $post ) );
		$this->assertStringNotContainsString( Table::PREFIX, json_encode( _get_cron_array() ) );
	}

	/**
	 * @runInSeparateProcess
	 * @preserveGlobalState disabled
	 */
	public function test_uninstalling_when_asked_leaves_the_posts_and_nothing_else(): void {
		( new Dismissals( $this->post ) )->add( 'abc' );
		update_user_meta( 1, '_honest_headlines_queue_per_page', 5 );
		$this->call( 'POST', '/check' );
		set_transient( 'honest_headlines_trial', 1, 60 );
		$this->configure( array( 'delete_data' => true ) );
		uninstall_plugin( 'honest-headlines/honest-headlines.php' );
		$this->assertSame( array(), self::stored() );
		$this->assertSame( 'A draft', get_post( $this->post )->post_title );
	}

	public function test_a_fact_checker_edits_the_enabled_types_and_neither_publishes_nor_deletes(): void {
		$page = $this->draft( array( 'post_type' => 'page' ) );
		$this->log_in_as( 'fact-checker' );
		$can = fn ( $post ) => array_map( fn ( $action ) => current_user_can( "{$action}_post", $post ), array( 'edit', 'publish', 'delete' ) );
		$this->assertSame( array( array( true, false, false ), array( false, false, false ) ), array( $can( $this->post ), $can( $page ) ) );
		$this->configure( array( 'post_types' => array( 'page' ) ) );
		$this->assertSame( array( true, false, false ), $can( $page ) );
	}

	private function schema_with( int ...$versions ): Schema {
		$schema = new Schema( __FILE__ );
		$schema->add( 'trial', array_combine( $versions, array_map( fn ( $version ) => fn () => $this->ran[] = $version, $versions ) ) );
		return $schema;
	}

	/** The name of everything in the database that is the plugin's. */
	private static function stored(): array {
		global $wpdb;
		$names = array_merge(
			$wpdb->get_col( 'SHOW TABLES' ),
			$wpdb->get_col( "SELECT option_name FROM $wpdb->options" ),
			$wpdb->get_col( "SELECT DISTINCT meta_key FROM $wpdb->postmeta" ),
			$wpdb->get_col( "SELECT DISTINCT meta_key FROM $wpdb->usermeta" ),
			array( json_encode( get_option( wp_roles()->role_key ) ) )
		);
		return array_values( preg_grep( '/honest.headlines/', $names ) );
	}
}
