<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;

/** A part of a verdict: what to ask the server, and what its answers mean. */
interface Stage {
	/**
	 * The verdict's hash covers these, so they must hold everything that decides the answers.
	 *
	 * @return array<string, array{route: string, input: array<string, mixed>}> By a name that no other stage uses.
	 */
	public function requests( Copy $copy ): array;

	/**
	 * @param array<string, array<string, mixed>> $answers By name. One that the server did not give is absent.
	 * @return Finding[]
	 */
	public function findings( Copy $copy, array $answers ): array;
}
