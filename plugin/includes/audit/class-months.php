<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

/** Months, as the database groups them and as a person reads them. */
final class Months {
	/** @param string $month As `YYYY-MM`. */
	public static function label( string $month ): string {
		/* translators: A month and its year, in the format of PHP's date(). */
		return mysql2date( _x( 'F Y', 'month in the archive', 'honest-headlines' ), "$month-15 12:00:00" ) ?: $month;
	}
}
