<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

/** Who did something and when, as plain text. The time is the site's, written as the record writes it. */
final class Byline {
	public static function of( int $user_id, string $utc ): string {
		$user = get_userdata( $user_id );
		return sprintf(
			/* translators: 1: a person's name. 2: a date and time. */
			_x( '%1$s, %2$s', 'who and when', 'honest-headlines' ),
			$user ? wp_specialchars_decode( $user->display_name, ENT_QUOTES ) : __( 'A former user', 'honest-headlines' ),
			wp_date( 'Y-m-d H:i', (int) strtotime( "$utc UTC" ) )
		);
	}
}
