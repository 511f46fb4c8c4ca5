<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Desk\Sign_Off;

/** Each test starts with a server that judges by the rules of Imitation, and a story about 14 libraries. */
abstract class Desk_Test_Case extends Plugin_Test_Case {
	protected const BODY  = '<!-- wp:paragraph --><p>The city will close 14 libraries. It saves 3 million.</p><!-- /wp:paragraph -->';
	protected const RIGHT = 'City to close 14 libraries';
	protected const WRONG = 'City to close 41 libraries';

	protected function setUp(): void {
		parent::setUp();
		$this->server->imitate();
		$this->server->answer_json( 'ledger', array( 'entries' => array() ) );
	}

	protected function story( string $title, array $fields = array() ): int {
		return $this->draft(
			$fields + array(
				'post_title'   => $title,
				'post_content' => self::BODY,
			)
		);
	}

	protected function edit( int $post, array $fields ): void {
		wp_update_post( wp_slash( array( 'ID' => $post ) + $fields ) );
	}

	protected function require_sign_off( array $settings = array() ): void {
		$this->configure( $settings + array( 'gate' => array_fill_keys( Kinds::ALL, 'require' ) ) );
	}

	/** Each as "kind field text". */
	protected function open_findings( int $post ): array {
		$findings = array_map( fn ( $it ) => "$it->kind $it->field $it->text", array_values( $this->desk->index->findings_of( $post ) ) );
		sort( $findings );
		return $findings;
	}

	/** As a fact-checker, on the finding with this text. */
	protected function decide( int $post, string $text, string $decision = 'false_alarm' ): void {
		$user    = get_current_user_id();
		$finding = array_column( array_reverse( $this->desk->check( $post )->findings ), null, 'text' )[ $text ];
		$this->log_in_as( 'fact-checker' );
		$this->assertIsObject( ( new Sign_Off( $this->desk ) )->decide( $post, $finding->key, $decision, $finding->decision['revision'] ?? 0, 'I rang the council.' )->copy );
		wp_set_current_user( $user );
	}

	protected function events( int $post ): array {
		return array_column( $this->desk->trail->entries( array( 'post_id' => $post ) ), 'event' );
	}

	/** What the server was asked to check. */
	protected function checks(): array {
		$requests = array_filter( $this->server->requests(), fn ( $request ) => '/v1/check' === $request['path'] );
		return array_map( fn ( $request ) => json_decode( $request['body'], true ), array_values( $requests ) );
	}
}
