<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Stage;

/** Lists every number, and checks the body's against the post's sources. */
final class Ledger_Stage implements Stage {
	public const NAME = 'ledger';

	private Sources $sources;
	private Wrong_Numbers $wrong;

	public function __construct( Sources $sources, Wrong_Numbers $wrong ) {
		$this->sources = $sources;
		$this->wrong   = $wrong;
	}

	public function requests( Copy $copy ): array {
		if ( '' === $copy->body ) {
			return array();
		}
		return array(
			self::NAME => array(
				'route' => 'ledger',
				'input' => $this->input_for( $copy ),
			),
		);
	}

	/** @return array<string, mixed> */
	public function input_for( Copy $copy ): array {
		$sources = array();
		foreach ( $this->sources->texts_of( $copy->post_id ) as $id => $text ) {
			$sources[] = array(
				'id'   => (string) $id,
				'text' => $text,
			);
		}
		return array(
			'headline' => $copy->headline,
			'excerpt'  => $copy->excerpt,
			'body'     => $copy->body,
			'asides'   => $copy->asides,
			'sources'  => $sources,
		);
	}

	public function findings( Copy $copy, array $answers ): array {
		$findings = array_map(
			static fn ( array $entry ): Finding => Finding::about_number( $copy, $entry['field'], $entry ),
			$answers[ self::NAME ]['entries'] ?? array()
		);
		$this->wrong->flag_survivors( $copy->post_id, $findings );
		return $findings;
	}
}
