<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Editor_Assets;
use HonestHeadlines\Settings;

/** These use a build folder of their own, so they do not depend on webpack having run. */
final class EditorAssetsTest extends Plugin_Test_Case {
	private string $build;
	private Editor_Assets $assets;

	protected function setUp(): void {
		parent::setUp();
		$this->build = WP_PLUGIN_DIR . '/assets-test/build';
		wp_mkdir_p( $this->build );
		foreach ( array( 'editor.js', 'editor.css', 'canvas.css' ) as $file ) {
			touch( "$this->build/$file" );
		}
		file_put_contents( "$this->build/editor.asset.php", '<?php return array( "dependencies" => array( "wp-data" ), "version" => "v7" );' );
		$this->assets = new Editor_Assets( new Settings(), dirname( $this->build ) . '/plugin.php' );
		unset( $GLOBALS['wp_scripts'], $GLOBALS['wp_styles'] );
	}

	protected function tearDown(): void {
		unset( $GLOBALS['current_screen'] );
		parent::tearDown();
	}

	public function test_the_post_editor_gets_the_script_and_both_styles(): void {
		$this->assertSame( array( 'honest-headlines-editor', 'honest-headlines-editor', 'honest-headlines-canvas' ), $this->enqueued_on( 'post' ) );
		$script = wp_scripts()->registered['honest-headlines-editor'];
		$this->assertSame( array( 'v7', 'honest-headlines' ), array( $script->ver, $script->textdomain ) );
		$this->assertContains( 'wp-data', $script->deps );
	}

	/**
	 * @testWith ["page"]
	 *           ["site-editor"]
	 *           ["widgets"]
	 *           ["edit-post"]
	 *           ["front"]
	 */
	public function test_other_screens_get_nothing( string $screen ): void {
		$this->assertSame( array(), $this->enqueued_on( $screen ) );
	}

	/**
	 * @testWith ["editor", "{\"allowsTeasers\":true,\"settingsUrl\":null}"]
	 *           ["administrator", "options-general.php?page=honest-headlines\"}"]
	 */
	public function test_only_an_administrator_is_told_where_the_settings_are( string $role, string $expected ): void {
		$this->log_in_as( $role );
		$this->enqueued_on( 'post' );
		$this->assertStringContainsString( $expected, wp_scripts()->get_inline_script_data( 'honest-headlines-editor', 'before' ) );
	}

	public function test_a_missing_build_gives_a_notice_instead_of_a_broken_editor(): void {
		$this->log_in_as( 'administrator' );
		$this->assets->report_missing_build();
		$this->assertSame( '', $this->getActualOutput() );

		unlink( "$this->build/editor.asset.php" );
		$this->assertSame( array(), $this->enqueued_on( 'post' ) );
		$this->expectOutputRegex( '/npm run build:plugin/' );
		$this->assets->report_missing_build();
	}

	private function enqueued_on( string $screen ): array {
		set_current_screen( $screen );
		$this->assets->enqueue_editor();
		$this->assets->enqueue_canvas();
		return array_merge( wp_scripts()->queue, wp_styles()->queue );
	}
}
