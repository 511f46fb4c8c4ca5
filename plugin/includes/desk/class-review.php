<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;

/** Where one text stands: its verdict, with the desk's decisions laid over it. */
final class Review {
	public const WAITING   = 'waiting';
	public const FLAGGED   = 'flagged';
	public const UNCHECKED = 'unchecked';
	public const CLEAR     = 'clear';

	public Copy $copy;

	/** Null while no verdict is stored for this text. */
	public ?Verdict $verdict;

	/** @var array<string, Finding> By key; open or not. */
	public array $findings;

	/** @param array<string, Finding> $findings */
	public function __construct( Copy $copy, ?Verdict $verdict, array $findings ) {
		$this->copy     = $copy;
		$this->verdict  = $verdict;
		$this->findings = $findings;
	}

	/** @return array<string, Finding> */
	public function open(): array {
		return array_filter( $this->findings, static fn ( Finding $finding ): bool => $finding->is_open() );
	}

	public function state(): string {
		if ( ! $this->verdict ) {
			return self::WAITING;
		}
		if ( $this->open() ) {
			return self::FLAGGED;
		}
		return '' === $this->verdict->gap ? self::CLEAR : self::UNCHECKED;
	}
}
