<?php

declare( strict_types=1 );

namespace HonestHeadlines\Storage;

use RuntimeException;

/** A fault in the plugin's tables must never cost a writer their save. */
final class Bookkeeping {
	/** Returns false, and logs the cause, if the database refused the job. */
	public static function attempt( callable $job ): bool {
		try {
			$job();
			return true;
		} catch ( RuntimeException $fault ) {
			error_log( 'Honest Headlines: ' . $fault->getMessage() );
			return false;
		}
	}
}
