<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Retry_After;
use HonestHeadlines\Server_Client;
use HonestHeadlines\Settings;

/** Puts every stage's requests to the server. */
final class Judge {
	/** Raise it when the same requests and answers come to mean something else. */
	private const HASH_VERSION = 1;

	private const NUMBERS_SECONDS = 2.0;

	/** @var Stage[] */
	private array $stages = array();
	private Server_Client $client;
	private Settings $settings;

	public function __construct( Server_Client $client, Settings $settings ) {
		$this->client   = $client;
		$this->settings = $settings;
	}

	public function add_stage( Stage $stage ): void {
		$this->stages[] = $stage;
	}

	public function hash_of( Copy $copy ): string {
		return hash( 'sha256', json_encode( array( self::HASH_VERSION, $copy->hash(), $this->settings->strictness(), $this->requests( $copy ) ), JSON_INVALID_UTF8_SUBSTITUTE ) );
	}

	/**
	 * Takes $seconds at most, and two more for the numbers if the models were too slow or too busy.
	 *
	 * @param array<string, array<string, mixed>> $earlier Answers from an attempt that left a gap. They stand where no better one comes.
	 */
	public function judge( Copy $copy, float $seconds, array $earlier ): Verdict {
		$requests = $this->requests( $copy );
		$answers  = array();
		$wait     = 0;
		$gap      = $this->ask( $requests, $seconds, $answers, $wait );
		if ( in_array( $gap, array( 'timeout', 'busy' ), true ) ) {
			$numbers_only = static fn ( array $request ): array => 'check' === $request['route'] ? array_replace_recursive( $request, array( 'input' => array( 'only' => 'numbers' ) ) ) : $request;
			$this->ask( array_map( $numbers_only, array_diff_key( $requests, $answers, $earlier ) ), self::NUMBERS_SECONDS, $answers, $wait );
		}
		$verdict              = new Verdict( $this->hash_of( $copy ), $answers + $earlier, $gap );
		$verdict->retry_after = $wait;
		return $verdict;
	}

	/** @return array<string, Finding> By key. Where two stages report one number, a flag wins. */
	public function findings( Copy $copy, Verdict $verdict ): array {
		$findings = array();
		foreach ( $this->stages as $stage ) {
			foreach ( $stage->findings( $copy, $verdict->answers ) as $finding ) {
				if ( empty( $findings[ $finding->key ]->is_flagged ) ) {
					$findings[ $finding->key ] = $finding;
				}
			}
		}
		return $findings;
	}

	/** @return array<string, array{route: string, input: array<string, mixed>}> */
	private function requests( Copy $copy ): array {
		return array_merge( array(), ...array_map( static fn ( Stage $stage ): array => $stage->requests( $copy ), $this->stages ) );
	}

	/**
	 * @param array<string, array{route: string, input: array<string, mixed>}> $requests
	 * @param array<string, array<string, mixed>>                              $answers
	 * @param int                                                              $wait     Raised to the seconds that the server asks for.
	 * @return string The gap that matters most.
	 */
	private function ask( array $requests, float $seconds, array &$answers, int &$wait ): string {
		$deadline = microtime( true ) + $seconds;
		$gaps     = array();
		foreach ( $requests as $name => list( 'route' => $route, 'input' => $input ) ) {
			$left = $deadline - microtime( true );
			if ( $left <= 0 ) {
				$gaps[] = 'timeout';
				break;
			}
			$answer = $this->client->post( $route, $input, $left );
			if ( is_wp_error( $answer ) ) {
				$gaps[] = str_replace( 'honest_headlines_', '', $answer->get_error_code() );
				$wait   = max( $wait, Retry_After::of( $answer ) );
				continue;
			}
			$gaps[] = $answer['reasonCode'] ?? ( 'unchecked' === ( $answer['verdict'] ?? '' ) ? 'unchecked' : '' );
			// The reason can name the server's files, and a stored verdict has many readers.
			unset( $answer['reason'] );
			$answers[ $name ] = $answer;
		}
		$gaps = array_filter( $gaps );
		return array_merge( array_intersect( $gaps, Verdict::TEXT_FAULTS ), array_diff( $gaps, array( 'unsupported_language' ) ), $gaps )[0] ?? '';
	}
}
