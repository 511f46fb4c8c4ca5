<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Settings;
use HonestHeadlines\Storage\Bookkeeping;

/** Turning the gate off, publishing and turning it on again would otherwise leave no trace. */
final class Settings_Watch {
	private Desk $desk;

	/** @var array<string, string> */
	private array $before = array();

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	public function register(): void {
		foreach ( array( 'add_option', 'update_option' ) as $before_change ) {
			add_action( $before_change, array( $this, 'remember' ) );
			add_action( "{$before_change}_" . Settings::OPTION, array( $this, 'record' ), 10, 0 );
		}
	}

	/** @param int|string $option */
	public function remember( $option ): void {
		if ( Settings::OPTION === $option ) {
			$this->before = $this->policy();
		}
	}

	public function record(): void {
		$changes = array_diff_assoc( $this->policy(), $this->before );
		if ( ! $changes || ! $this->desk->schema->is_active_here() || ! $this->desk->schema->migrate() ) {
			return;
		}
		$lines = array();
		foreach ( $changes as $name => $value ) {
			$lines[] = "$name: {$this->before[ $name ]} → $value";
		}
		Bookkeeping::attempt( fn () => $this->desk->trail->append( 'settings', 0, implode( "\n", $lines ) ) );
		// Their verdicts no longer hold, and the queue should say so before the gate does.
		if ( isset( $changes['strictness'] ) ) {
			Bookkeeping::attempt( array( $this->desk->backlog, 'add_unpublished' ) );
		}
	}

	/** @return array<string, string> The token and the address stay out of the trail. */
	private function policy(): array {
		$settings = $this->desk->settings;
		$policy   = array(
			'post_types'     => implode( ', ', $settings->stored()['post_types'] ),
			'strictness'     => $settings->strictness(),
			'when_unchecked' => $settings->when_unchecked(),
		);
		foreach ( $settings->gate() as $kind => $mode ) {
			$policy[ "gate.$kind" ] = $mode;
		}
		return $policy;
	}
}
