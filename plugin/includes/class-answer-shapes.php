<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Tells the server's answers from some other service's. Only the fields that PHP reads are looked at. */
final class Answer_Shapes {
	/** @param mixed $data */
	public static function is_check( $data ): bool {
		return self::has_strings( $data, 'headline', 'verdict' );
	}

	/** @param mixed $data */
	public static function is_suggestions( $data ): bool {
		return self::is_list_of( $data['suggestions'] ?? null, array( self::class, 'is_check' ) );
	}

	/** @param mixed $data */
	public static function is_health( $data ): bool {
		return self::has_strings( $data, 'status', 'version' )
			&& self::has_strings( $data['device'] ?? null, 'provider', 'reason' )
			&& ( ! isset( $data['endpoint'] ) || ( self::has_strings( $data['endpoint'], 'model' ) && is_string( $data['endpoint']['error'] ?? '' ) ) )
			&& self::is_list_of(
				$data['models'] ?? null,
				static fn ( $model ): bool => self::has_strings( $model, 'name', 'state' ) && is_string( $model['error'] ?? '' ) && is_numeric( $model['progress'] ?? 0 )
			);
	}

	/** @param mixed $data */
	private static function has_strings( $data, string ...$names ): bool {
		return is_array( $data ) && self::is_list_of( $names, static fn ( string $name ): bool => is_string( $data[ $name ] ?? null ) );
	}

	/** @param mixed $items */
	private static function is_list_of( $items, callable $is_item ): bool {
		return is_array( $items ) && count( array_filter( $items, $is_item ) ) === count( $items );
	}
}
