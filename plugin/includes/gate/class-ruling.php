<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Desk\Verdict;

/** What the gate says to one text. */
final class Ruling {
	public Review $review;

	/** @var array<string, Finding> They need a sign-off, a correction or an override. */
	public array $blocking = array();

	/** @var array<string, Finding> They are open, and would go out all the same. */
	public array $warnings = array();

	/** Whether the text is held because a part of it could not be checked. */
	public bool $is_gap_blocking = false;

	public function __construct( Review $review ) {
		$this->review = $review;
	}

	public function is_held(): bool {
		return $this->blocking || $this->is_gap_blocking;
	}

	/** @return array<string, int> The revision of the desk's decision on each blocking finding, by its key. */
	public function revisions(): array {
		return array_map( static fn ( Finding $finding ): int => $finding->decision['revision'] ?? 0, $this->blocking );
	}

	/** Changes with the text, and with anything that holds it. */
	public function fingerprint(): string {
		return hash( 'sha256', json_encode( array( $this->review->copy->hash(), $this->revisions(), $this->is_gap_blocking ) ) );
	}

	public function gap(): string {
		return $this->review->verdict->gap ?? '';
	}

	/** Empty when everything was checked. */
	public function describe_gap(): string {
		/* translators: %s: a sentence that says why. */
		return '' === $this->gap() ? '' : sprintf( __( 'Not checked. %s', 'honest-headlines' ), Verdict::explain_gap( $this->gap() ) );
	}

	/** @return string[] Why it is held, a line for each cause. */
	public function causes(): array {
		return array_merge( self::lines( $this->blocking ), $this->is_gap_blocking ? array( $this->describe_gap() ) : array() );
	}

	/**
	 * @param Finding[] $findings
	 * @return string[]
	 */
	public static function lines( array $findings ): array {
		return array_values( array_map( static fn ( Finding $finding ): string => $finding->describe(), $findings ) );
	}
}
