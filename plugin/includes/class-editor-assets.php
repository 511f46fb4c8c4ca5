<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Loads the built script and styles in the post editor, for enabled post types. */
final class Editor_Assets {
	private const HANDLE = 'honest-headlines-editor';
	private const FILES  = array( 'editor.js', 'editor.asset.php', 'editor.css', 'canvas.css' );

	private Settings $settings;
	private string $plugin_file;

	public function __construct( Settings $settings, string $plugin_file ) {
		$this->settings    = $settings;
		$this->plugin_file = $plugin_file;
	}

	public function register(): void {
		add_action( 'enqueue_block_editor_assets', array( $this, 'enqueue_editor' ) );
		// Only styles enqueued on this hook reach the canvas's iframe.
		add_action( 'enqueue_block_assets', array( $this, 'enqueue_canvas' ) );
		add_action( 'admin_notices', array( $this, 'report_missing_build' ) );
	}

	public function enqueue_editor(): void {
		if ( ! $this->should_load() ) {
			return;
		}
		$asset = require $this->path_of( 'editor.asset.php' );
		wp_enqueue_script( self::HANDLE, plugins_url( 'build/editor.js', $this->plugin_file ), $asset['dependencies'], $asset['version'], true );
		wp_set_script_translations( self::HANDLE, 'honest-headlines', dirname( $this->plugin_file ) . '/languages' );
		$config = array(
			'allowsTeasers' => 'on' === $this->settings->teasers(),
			'settingsUrl'   => Settings_Page::url(),
		);
		wp_add_inline_script( self::HANDLE, 'window.honestHeadlines = ' . wp_json_encode( $config, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES ) . ';', 'before' );
		$this->enqueue_style( self::HANDLE, 'editor.css', array( 'wp-components' ) );
	}

	public function enqueue_canvas(): void {
		if ( $this->should_load() ) {
			$this->enqueue_style( 'honest-headlines-canvas', 'canvas.css', array() );
		}
	}

	public function report_missing_build(): void {
		if ( current_user_can( 'activate_plugins' ) && ! $this->is_built() ) {
			$message = sprintf(
				/* translators: %s: a command. */
				esc_html__( 'Honest Headlines cannot appear in the editor, because its build folder is missing or incomplete. Run %s in the project, and install the plugin again.', 'honest-headlines' ),
				'<code>npm run build:plugin</code>'
			);
			wp_admin_notice( $message, array( 'type' => 'error' ) );
		}
	}

	private function should_load(): bool {
		$screen = is_admin() && function_exists( 'get_current_screen' ) ? get_current_screen() : null;
		return $screen && 'post' === $screen->base && $this->settings->is_enabled_for( $screen->post_type ) && $this->is_built();
	}

	private function is_built(): bool {
		return array_filter( self::FILES, fn ( string $file ): bool => is_file( $this->path_of( $file ) ) ) === self::FILES;
	}

	/** @param string[] $dependencies */
	private function enqueue_style( string $handle, string $file, array $dependencies ): void {
		wp_enqueue_style( $handle, plugins_url( "build/$file", $this->plugin_file ), $dependencies, (string) filemtime( $this->path_of( $file ) ) );
	}

	private function path_of( string $file ): string {
		return dirname( $this->plugin_file ) . "/build/$file";
	}
}
