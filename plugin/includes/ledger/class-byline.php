<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

/** Who did something and when, as plain text in the site's time zone. */
final class Byline {
	public static function of( int $user_id, string $utc ): string {
		$user = get_userdata( $user_id );
		return sprintf(
			/* translators: 1: a person's name. 2: a date and time. */
			_x( '%1$s, %2$s', 'who and when', 'honest-headlines' ),
			$user ? wp_specialchars_decode( $user->display_name, ENT_QUOTES ) : __( 'A former user', 'honest-headlines' ),
			wp_date( get_option( 'date_format' ) . ' ' . get_option( 'time_format' ), (int) strtotime( "$utc UTC" ) )
		);
	}
}
