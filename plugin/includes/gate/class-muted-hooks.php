<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

/** Keeps actions that WordPress is about to fire from their listeners, such as plugins that announce each new post. */
final class Muted_Hooks {
	/** @var array<string, array<int, array<string, array{function: callable, accepted_args: int}>>> */
	private array $listeners = array();

	public function __construct( string ...$hooks ) {
		foreach ( $hooks as $hook ) {
			$this->listeners[ $hook ] = $GLOBALS['wp_filter'][ $hook ]->callbacks ?? array();
			remove_all_actions( $hook );
		}
	}

	/** The listeners come back on a new hook object, which the action in progress does not see. */
	public function until_the_end_of( string $last_hook, callable $then ): void {
		add_action(
			$last_hook,
			function () use ( $last_hook, $then ): void {
				unset( $GLOBALS['wp_filter'][ $last_hook ] );
				$this->restore();
				$then();
			}
		);
	}

	private function restore(): void {
		foreach ( $this->listeners as $hook => $priorities ) {
			foreach ( $priorities as $priority => $listeners ) {
				foreach ( $listeners as $listener ) {
					add_action( $hook, $listener['function'], $priority, $listener['accepted_args'] );
				}
			}
		}
	}
}
