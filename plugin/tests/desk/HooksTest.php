<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

final class HooksTest extends Gate_Test_Case {
	public function test_the_documented_hooks_are_those_that_the_plugin_fires(): void {
		$root = dirname( __DIR__, 2 );
		$code = implode( array_map( 'file_get_contents', array_merge( glob( "$root/*.php" ), glob( "$root/includes/*.php" ), glob( "$root/includes/*/*.php" ) ) ) );
		preg_match_all( '/(?:do_action|apply_filters)\( \'(honest_headlines_\w+)/', $code, $fired );
		preg_match_all( '/^\| `(honest_headlines_\w+)`/m', file_get_contents( "$root/../docs/hooks.md" ), $documented );
		$this->assertEqualsCanonicalizing( array_unique( $fired[1] ), $documented[1] );
	}

	public function test_a_plugin_hears_of_a_hold_its_entry_and_the_new_state(): void {
		$post  = $this->story( self::WRONG );
		$heard = array();
		foreach ( array( 'held', 'recorded', 'state_changed' ) as $name ) {
			$this->filter(
				"honest_headlines_$name",
				function ( ...$args ) use ( &$heard, $name ) {
					$heard[ $name ] = $args;
				}
			);
		}
		$this->publish( $post );
		$this->assertSame( array( $post, array( 'Headline, “41”: The article does not say 41.' ) ), $heard['held'] );
		$this->assertSame( array( $post, 'flagged', 'waiting' ), $heard['state_changed'] );
		$this->assertSame( 'held', $heard['recorded'][0]['event'] );
	}

	public function test_a_filter_narrows_the_desk_and_the_author_is_still_told(): void {
		$this->filter( 'honest_headlines_desk_recipients', '__return_empty_array' );
		$this->go_out( $this->from_before( self::WRONG, self::tomorrow() ) );
		$this->assertSame( array( 'author@example.com' ), array_column( $this->mail, 'to' ) );
	}
}
