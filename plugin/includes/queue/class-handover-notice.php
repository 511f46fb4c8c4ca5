<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

/** Says how a handover went, on the screen that it came from. */
final class Handover_Notice {
	private const ARGUMENT = 'handover';

	/** @param string[] $outcomes */
	public static function add_to( string $url, array $outcomes ): string {
		return add_query_arg( self::ARGUMENT, urlencode( http_build_query( array_count_values( $outcomes ) ) ), $url );
	}

	public function register(): void {
		add_action( 'admin_notices', array( $this, 'render' ) );
		add_filter( 'removable_query_args', static fn ( array $names ): array => array_merge( $names, array( self::ARGUMENT ) ) );
	}

	public function render(): void {
		parse_str( is_string( $_GET[ self::ARGUMENT ] ?? null ) ? $_GET[ self::ARGUMENT ] : '', $counts );
		foreach ( array_map( 'absint', $counts ) as $outcome => $count ) {
			list( $type, $message ) = self::notices( $count )[ $outcome ] ?? array( '', '' );
			if ( $message ) {
				wp_admin_notice( esc_html( sprintf( $message, $count ) ), compact( 'type' ) + array( 'dismissible' => true ) );
			}
		}
	}

	/** @return array<string, array{string, string}> */
	private static function notices( int $count ): array {
		return array(
			/* translators: %d: a number of posts. */
			Handover::ASSIGNED    => array( 'success', _n( '%d post assigned.', '%d posts assigned.', $count, 'honest-headlines' ) ),
			/* translators: %d: a number of posts. */
			Handover::UNASSIGNED  => array( 'success', _n( '%d post unassigned.', '%d posts unassigned.', $count, 'honest-headlines' ) ),
			/* translators: %d: a number of posts. */
			Handover::RETURNED    => array( 'success', _n( '%d post sent back to its writer.', '%d posts sent back to their writers.', $count, 'honest-headlines' ) ),
			/* translators: %d: a number of posts. */
			Handover::REFUSED     => array( 'error', _n( '%d post was left as it is, because you may not check it.', '%d posts were left as they are, because you may not check them.', $count, 'honest-headlines' ) ),
			/* translators: %d: a number of posts. */
			Handover::NO_CHECKER  => array( 'error', _n( '%d post was not assigned, because that person may not check it.', '%d posts were not assigned, because that person may not check them.', $count, 'honest-headlines' ) ),
			Handover::MAIL_FAILED => array( 'warning', __( 'WordPress could not send the e-mail. Tell them another way.', 'honest-headlines' ) ),
		);
	}
}
