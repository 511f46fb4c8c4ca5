<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Loads built files on the desk's own screens, which still work if the build is missing. */
final class Admin_Assets {
	private string $plugin_file;

	public function __construct( string $plugin_file ) {
		$this->plugin_file = $plugin_file;
	}

	public function register(): void {
		add_action(
			'admin_enqueue_scripts',
			function ( $screen ): void {
				if ( 'edit.php' === $screen || str_contains( (string) $screen, '_page_honest-headlines-' ) ) {
					$this->enqueue_style( 'desk' );
				}
			}
		);
	}

	public function enqueue_script( string $name ): void {
		$manifest = $this->path_of( "$name.asset.php" );
		if ( is_file( $manifest ) ) {
			$asset = require $manifest;
			wp_enqueue_script( "honest-headlines-$name", plugins_url( "build/$name.js", $this->plugin_file ), $asset['dependencies'], $asset['version'], true );
			wp_set_script_translations( "honest-headlines-$name", 'honest-headlines', dirname( $this->plugin_file ) . '/languages' );
		}
	}

	/** @param string[] $dependencies */
	public function enqueue_style( string $name, array $dependencies = array() ): void {
		$path = $this->path_of( "$name.css" );
		if ( is_file( $path ) ) {
			wp_enqueue_style( "honest-headlines-$name", plugins_url( "build/$name.css", $this->plugin_file ), $dependencies, (string) filemtime( $path ) );
		}
	}

	private function path_of( string $file ): string {
		return dirname( $this->plugin_file ) . "/build/$file";
	}
}
