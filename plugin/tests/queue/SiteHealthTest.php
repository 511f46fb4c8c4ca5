<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Health\Health_Tests;
use HonestHeadlines\Storage\Schema;
use HonestHeadlines\Storage\Table;
use WP_Debug_Data;

final class SiteHealthTest extends Plugin_Test_Case {
	private function status_of( string $name ): string {
		$tests  = apply_filters( 'site_status_tests', array() );
		$result = ( $tests['direct'][ "honest-headlines-$name" ]['test'] ?? $tests['async'][ "honest-headlines-$name" ]['async_direct_test'] )();
		$this->assertStringNotContainsString( self::TOKEN, json_encode( $result ) );
		return $result['status'];
	}

	public function test_the_server_is_judged_by_its_token_and_its_models(): void {
		$this->assertSame( 'good', $this->status_of( 'server' ) );
		$this->server->answer_json( 'health', array( 'status' => 'downloading' ) + self::HEALTH );
		$this->assertSame( 'recommended', $this->status_of( 'server' ) );
		$this->server->answer_json( 'check', self::failure( 'unauthorized' ), 401 );
		$this->assertSame( 'critical', $this->status_of( 'server' ) );
	}

	public function test_the_server_test_answers_administrators_alone(): void {
		$ask = function ( $role ) {
			$this->log_in_as( $role );
			$browser = new Browser();
			$fields  = array(
				'action'   => 'health-check-honest-headlines-server',
				'_wpnonce' => wp_create_nonce( 'health-check-site-status' ),
			);
			return json_decode( $browser->submit( admin_url( 'admin-ajax.php' ), $fields ), true )['data']['status'] ?? $browser->status;
		};
		$this->assertSame( array( 403, 'good' ), array_map( $ask, array( 'editor', 'administrator' ) ) );
	}

	public function test_checks_that_are_overdue_are_reported(): void {
		$this->desk->backlog->add( $this->post );
		$this->assertSame( 'good', $this->status_of( 'backlog' ) );
		$this->desk->backlog->table->write( 'UPDATE %i SET due_at = due_at - 3600' );
		$this->assertSame( 'recommended', $this->status_of( 'backlog' ) );
	}

	public function test_a_missing_table_is_reported_and_the_advice_mends_it(): void {
		$this->assertEqualsCanonicalizing( Schema::tables(), array_map( fn ( $name ) => ( new Table( $name ) )->name(), Health_Tests::TABLES ) );
		( new Table( 'audit' ) )->write( 'DROP TABLE %i' );
		$this->assertSame( 'critical', $this->status_of( 'tables' ) );
		delete_option( Schema::OPTION );
		$this->desk->schema->migrate();
		$this->assertSame( 'good', $this->status_of( 'tables' ) );
	}

	public function test_debug_information_never_holds_the_token_and_its_copy_not_the_address(): void {
		require_once ABSPATH . 'wp-admin/includes/class-wp-debug-data.php';
		$this->log_in_as( 'administrator' );
		$information = apply_filters( 'debug_information', array() );
		$this->assertStringContainsString( 'version: 1.2.3', WP_Debug_Data::format( $information, 'debug' ) );
		$this->server->stop();
		foreach ( array( $information, apply_filters( 'debug_information', array() ) ) as $shown ) {
			$this->assertStringNotContainsString( self::TOKEN, json_encode( $shown ) );
			$this->assertStringNotContainsString( '127.0.0.1', WP_Debug_Data::format( $shown, 'debug' ) );
		}
	}
}
