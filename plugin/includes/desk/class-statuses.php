<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

/** Which post statuses put words before readers. Plugins add public statuses of their own. */
final class Statuses {
	public static function is_live( string $status ): bool {
		return is_post_status_viewable( $status );
	}

	public static function is_gated( string $status ): bool {
		return 'future' === $status || self::is_live( $status );
	}
}
