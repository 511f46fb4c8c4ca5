<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Settings;
use HonestHeadlines\Site_Id;
use HonestHeadlines\Storage\Schema;

final class NetworkTest extends Gate_Test_Case {
	private const PLUGIN = 'honest-headlines/honest-headlines.php';

	protected function tearDown(): void {
		while ( ms_is_switched() ) {
			restore_current_blog();
		}
		parent::tearDown();
	}

	public function test_a_new_site_gets_its_own_tables_role_and_gate_and_takes_them_with_it(): void {
		$tables = Schema::tables();
		$flag   = $this->live( self::WRONG );
		$this->activate_for_network( true );
		$site = $this->switch_to_new_site();
		$this->assertEqualsCanonicalizing( str_replace( 'wp_', "wp_{$site}_", $tables ), Schema::tables() );
		$this->assertNotNull( get_role( Capabilities::ROLE ) );
		$this->assertSame( array(), $this->events( $flag ) );

		$this->configure( array() );
		$this->assert_post( 'publish', self::WRONG, $this->live( self::WRONG ) );
		restore_current_blog();
		$this->assert_post( 'draft', self::WRONG, $this->live( self::WRONG ) );

		wp_delete_site( $site );
		$this->assertSame( array(), preg_grep( "/^wp_{$site}_/", $GLOBALS['wpdb']->get_col( 'SHOW TABLES' ) ) );
		$this->assertSame( $tables, Schema::tables() );
	}

	public function test_a_site_is_left_alone_until_the_plugin_is_active_there_and_then_catches_up(): void {
		$this->activate_for_network( false );
		$this->switch_to_new_site();
		$this->require_sign_off();
		$this->assert_post( 'publish', self::WRONG, $this->live( self::WRONG ) );
		$this->assertSame( array(), Schema::tables() );

		$this->activate_for_network( true );
		$post = $this->live( self::WRONG );
		$this->assert_post( 'draft', self::WRONG, $post );
		$this->assertSame( array( 'held' ), $this->events( $post ) );
	}

	public function test_each_site_has_a_lasting_name_of_its_own_even_when_its_options_are_a_copy(): void {
		$this->activate_for_network( true );
		$first  = Site_Id::get();
		$option = get_option( Site_Id::OPTION );
		$this->switch_to_new_site();
		update_option( Site_Id::OPTION, $option );
		$this->assertNotSame( $first, Site_Id::get() );
		restore_current_blog();
		$this->assertSame( $first, Site_Id::get() );
	}

	public function test_a_checker_on_one_site_is_nobody_on_another(): void {
		$this->activate_for_network( true );
		$checker = $this->log_in_as( 'fact-checker' );
		$this->assertTrue( user_can( $checker, Capabilities::FACT_CHECK ) );
		$this->switch_to_new_site();
		$this->configure( array() );
		$post = $this->story( self::WRONG, array( 'post_author' => 1 ) );
		$this->assert_error( 'rest_forbidden', 403, $this->call( 'GET', "/posts/$post/trail" ) );
	}

	/**
	 * @runInSeparateProcess
	 * @preserveGlobalState disabled
	 */
	public function test_uninstalling_deletes_the_data_of_the_sites_that_asked(): void {
		$this->activate_for_network( true );
		$site = $this->switch_to_new_site();
		$this->configure( array( 'delete_data' => true ) );
		restore_current_blog();
		$tables = Schema::tables();

		uninstall_plugin( self::PLUGIN );
		$this->assertSame( array( $tables, self::TOKEN ), array( Schema::tables(), ( new Settings() )->token() ) );
		switch_to_blog( $site );
		$this->assertSame( array( array(), false, null ), array( Schema::tables(), get_option( Settings::OPTION ), get_role( Capabilities::ROLE ) ) );
	}

	private function activate_for_network( bool $is_active ): void {
		update_site_option( 'active_sitewide_plugins', $is_active ? array( self::PLUGIN => time() ) : array() );
	}

	private function switch_to_new_site(): int {
		$site = wp_insert_site(
			array(
				'domain'  => DOMAIN_CURRENT_SITE,
				'path'    => uniqid( '/' ),
				'user_id' => 1,
			)
		);
		switch_to_blog( $site );
		return $site;
	}
}
