<?php
/**
 * Finds HonestHeadlines\Desk\Sign_Off in includes/desk/class-sign-off.php.
 */

declare( strict_types=1 );

spl_autoload_register(
	static function ( string $name ): void {
		if ( preg_match( '/^HonestHeadlines\\\\((?:\w+\\\\)*)(\w+)$/', $name, $match ) ) {
			$file = __DIR__ . '/includes/' . strtr( strtolower( "$match[1]class-$match[2]" ), '_\\', '-/' ) . '.php';
			if ( is_file( $file ) ) {
				require $file;
			}
		}
	}
);
