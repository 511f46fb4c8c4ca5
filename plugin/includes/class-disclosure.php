<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** The server's account of its own faults can name its files and hosts, so only administrators read it. */
final class Disclosure {
	public static function is_full(): bool {
		return current_user_can( Settings_Page::CAPABILITY );
	}

	public static function message( string $code, string $message ): string {
		if ( self::is_full() ) {
			return $message;
		}
		switch ( $code ) {
			case 'models_not_ready':
				return __( 'The server’s models are not ready. Try again in a few minutes, or ask an administrator.', 'honest-headlines' );
			case 'model_failed':
			case 'internal_error':
				return __( 'The server has a fault. An administrator can see the details.', 'honest-headlines' );
			default:
				return $message;
		}
	}

	/**
	 * @param array<string, mixed> $check
	 * @return array<string, mixed>
	 */
	public static function check( array $check ): array {
		if ( is_string( $check['reason'] ?? null ) && is_string( $check['reasonCode'] ?? null ) ) {
			$check['reason'] = self::message( $check['reasonCode'], $check['reason'] );
		}
		return $check;
	}

	/**
	 * @param array<string, mixed> $health
	 * @return array<string, mixed>
	 */
	public static function health( array $health ): array {
		if ( ! self::is_full() ) {
			$health['device']['reason'] = '';
			unset( $health['endpoint'] );
		}
		foreach ( $health['models'] as $index => $model ) {
			if ( isset( $model['error'] ) ) {
				$health['models'][ $index ]['error'] = self::message( 'model_failed', $model['error'] );
			}
		}
		return $health;
	}
}
