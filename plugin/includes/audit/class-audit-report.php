<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Desk\Verdict;

/** The audit's progress in words. */
final class Audit_Report {
	/** @return array{state: string, done: int, total: int, text: string, problem: string} */
	public static function of( Audit $audit ): array {
		$now   = $audit->progress->read();
		$state = $now['state'];
		$total = $audit->archive->count_up_to( Progress::IDLE === $state ? PHP_INT_MAX : $now['first_id'] );
		$done  = max( 0, Progress::IDLE === $state ? 0 : $total - $audit->archive->count_up_to( $now['next_id'] ) );
		$texts = array(
			/* translators: 1: how many posts are done. 2: how many there are. */
			Progress::RUNNING => __( 'Checking. Posts done: %1$s of %2$s.', 'honest-headlines' ),
			/* translators: 1: how many posts are done. 2: how many there are. */
			Progress::PAUSED  => __( 'Paused. Posts done: %1$s of %2$s.', 'honest-headlines' ),
			/* translators: 1: how many posts are done. 2: how many there are. */
			Progress::DONE    => __( 'Finished. Posts done: %1$s of %2$s.', 'honest-headlines' ),
			/* translators: 1: how many posts are done. 2: how many there are. */
			Progress::IDLE    => __( 'Not started. Posts done: %1$s of %2$s.', 'honest-headlines' ),
		);
		return compact( 'state', 'done', 'total' ) + array(
			'text'    => sprintf( $texts[ $state ], number_format_i18n( $done ), number_format_i18n( $total ) ),
			/* translators: %s: a sentence that gives the cause. */
			'problem' => Progress::RUNNING === $state && $now['gap'] ? sprintf( __( '%s The audit keeps its place, and tries again every minute.', 'honest-headlines' ), Verdict::explain_gap( $now['gap'] ) ) : '',
		);
	}
}
