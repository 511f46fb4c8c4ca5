<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Storage\Lock;

/** Checks the archive a batch at a time, newest first. WP-Cron keeps it going, and an open screen hurries it along. */
final class Audit {
	public const EVENT = 'honest_headlines_audit_batch';

	private const CRON_SECONDS  = 20;
	private const RETRY_SECONDS = 60;

	/** One post that the server chokes on must not stop the rest. It stays "not checked", and the backlog tries it again. */
	private const ATTEMPTS_ON_A_POST = 3;

	/** These are no post's fault, so the audit waits for as long as they last. */
	private const OUTAGES = array( 'not_configured', 'unreachable', 'bad_token', 'bad_response', 'forbidden', 'busy', 'shutting_down', 'models_not_ready', 'database' );

	public Archive $archive;
	public Progress $progress;
	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk     = $desk;
		$this->archive  = new Archive( $desk );
		$this->progress = new Progress();
	}

	public function register(): void {
		$this->desk->schema->add( 'audit', array( 1 => fn () => $this->progress->create_table() ) );
		add_action( self::EVENT, fn () => $this->work( self::CRON_SECONDS ) );
	}

	/** Begins, or goes on from a pause. While the audit waits for the server, it tries again at once. */
	public function start(): void {
		$state = $this->progress->read()['state'];
		if ( in_array( $state, array( Progress::IDLE, Progress::DONE ), true ) ) {
			$this->progress->begin( $this->archive->post_from( PHP_INT_MAX ) );
		} else {
			$this->progress->turn( $state, Progress::RUNNING );
		}
		$this->plan( 0 );
	}

	public function pause(): void {
		$this->progress->turn( Progress::RUNNING, Progress::PAUSED );
		$this->plan( 0 );
	}

	/** Checks at least one post, if one is due and no other request is at it. */
	public function work( float $seconds ): void {
		// Should PHP die in the middle, this event takes the work up again.
		$this->plan( self::RETRY_SECONDS );
		$batch = function () use ( $seconds ): void {
			$stop_at = microtime( true ) + $seconds;
			do {
				$went_on = $this->step();
			} while ( $went_on && microtime( true ) < $stop_at );
		};
		if ( ( new Lock( 'audit', 3 * MINUTE_IN_SECONDS ) )->run( $batch ) ) {
			$this->plan( 0 );
		}
	}

	private function step(): bool {
		$now = $this->progress->read();
		if ( Progress::RUNNING !== $now['state'] || $now['retry_at'] > time() ) {
			return false;
		}
		$post_id = $this->archive->post_from( $now['next_id'] );
		if ( ! $post_id ) {
			$this->progress->turn( Progress::RUNNING, Progress::DONE );
			return false;
		}
		if ( $now['attempts'] < self::ATTEMPTS_ON_A_POST ) {
			// Counted first, so that a post which kills PHP counts too.
			$this->progress->count_attempt();
			$verdict = get_post( $post_id ) ? $this->desk->check( $post_id )->verdict : null;
			if ( $verdict && ! $verdict->is_final() ) {
				$this->progress->wait( $verdict->gap, in_array( $verdict->gap, self::OUTAGES, true ) ? 0 : $now['attempts'] + 1, time() + max( self::RETRY_SECONDS, $verdict->retry_after ) );
				return false;
			}
		}
		$this->progress->pass( $post_id );
		return true;
	}

	private function plan( int $delay ): void {
		$now = $this->progress->read();
		wp_clear_scheduled_hook( self::EVENT );
		if ( Progress::RUNNING === $now['state'] ) {
			wp_schedule_single_event( max( time() + $delay, $now['retry_at'] ), self::EVENT );
		}
	}
}
