<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Kinds;

/** Findings as the ledger and the sidebar show them: with their place, evidence and decision. All of it is plain text. */
final class Rows {
	private Copy $copy;
	private bool $may_read_sources;

	/** @var array<string, array<string, mixed>> */
	private array $answers;

	/** @var array<int, array<string, string>> */
	private array $sources;

	/** @var array<string, array<string, mixed>> What the server said of each number, by its finding's key. */
	private array $numbers = array();

	/**
	 * @param array<string, array<string, mixed>> $answers The server's, about this copy.
	 * @param array<int, array<string, string>>   $sources
	 */
	public function __construct( Copy $copy, array $answers, array $sources, bool $may_read_sources ) {
		$this->copy             = $copy;
		$this->answers          = $answers;
		$this->sources          = $sources;
		$this->may_read_sources = $may_read_sources;

		$numbers = $answers[ Ledger_Stage::NAME ]['entries'] ?? array();
		foreach ( array_keys( $copy->fields() ) as $field ) {
			foreach ( $answers[ $field ]['numbers'] ?? array() as $number ) {
				$numbers[] = compact( 'field' ) + $number;
			}
		}
		foreach ( $numbers as $number ) {
			$this->numbers[ Finding::about_number( $copy, $number['field'], $number )->key ] ??= $number;
		}
	}

	/**
	 * @param Finding[] $findings
	 * @return array<int, array<string, mixed>> In reading order, with SEO titles before the body.
	 */
	public function of( array $findings ): array {
		$rows  = array_map( array( $this, 'row_of' ), array_values( $findings ) );
		$place = static fn ( array $row ): array => array( 'headline' !== $row['field'], 'body' === $row['field'], 'excerpt' === $row['field'], $row['field'], $row['span']['start'] ?? -1, $row['kind'] );
		usort( $rows, static fn ( array $one, array $other ): int => $place( $one ) <=> $place( $other ) );
		return $rows;
	}

	/** @return array<string, mixed> */
	private function row_of( Finding $finding ): array {
		$number       = $this->numbers[ $finding->key ] ?? null;
		$faithfulness = Kinds::UNSUPPORTED === $finding->kind ? $this->answers[ $finding->field ]['faithfulness'] ?? null : null;
		return array(
			'key'         => $finding->key,
			'kind'        => $finding->kind,
			'field'       => $finding->field,
			'place'       => Copy::label( $finding->field ),
			'text'        => $finding->text,
			'span'        => $number ? wp_array_slice_assoc( $number, array( 'start', 'end' ) ) : null,
			'number_key'  => $number['key'] ?? null,
			'sentence'    => $number ? $this->sentence_of( $number ) : array( $finding->sentence, '', '' ),
			'status'      => self::status_of( $finding, $number['status'] ?? 'unchecked' ),
			'explanation' => $finding->explanation,
			'message'     => $finding->message,
			'fix'         => $number['fix'] ?? null,
			'reasons'     => $faithfulness['reasons'] ?? array(),
			'evidence'    => array_map( array( $this, 'quotation_of' ), $number['evidence'] ?? array_slice( $faithfulness['evidence'] ?? array(), 0, 2 ) ),
			'is_open'     => $finding->is_open(),
			'decision'    => $finding->decision ? $this->decision_of( $finding->decision ) : null,
		);
	}

	/** The desk may flag what the number engine passes. */
	private static function status_of( Finding $finding, string $status ): string {
		return $finding->is_flagged && in_array( $status, array( 'supported', 'unchecked' ), true ) ? 'flagged' : $status;
	}

	/**
	 * @param array<string, mixed> $number
	 * @return array{string, string, string} The words before the number, the number, and the words after it.
	 */
	private function sentence_of( array $number ): array {
		$text = $this->copy->text( $number['field'] );
		return array(
			$text->slice( $number['sentence']['start'] ?? 0, $number['start'] ),
			$text->slice( $number['start'], $number['end'] ),
			$text->slice( $number['end'], $number['sentence']['end'] ?? PHP_INT_MAX ),
		);
	}

	/**
	 * @param array{start: int, end: int, text?: string, source?: string} $span
	 * @return array{text: string|null, source: array{id: int, name: string|null}|null}
	 */
	private function quotation_of( array $span ): array {
		$source = $this->source( (int) ( $span['source'] ?? 0 ) );
		$text   = $span['text'] ?? $this->copy->text( 'body' )->slice( $span['start'], $span['end'] );
		return array(
			'text'   => $source && ! $this->may_read_sources ? null : $text,
			'source' => $source,
		);
	}

	/**
	 * @param array{decision: string, revision: int, note: string, source_id: int, user_id: int, decided_at: string} $decision
	 * @return array<string, mixed>
	 */
	private function decision_of( array $decision ): array {
		return wp_array_slice_assoc( $decision, array( 'decision', 'revision', 'note' ) ) + array(
			'source' => $this->source( $decision['source_id'] ),
			'byline' => Byline::of( $decision['user_id'], $decision['decided_at'] ),
		);
	}

	/** @return array{id: int, name: string|null}|null A source that has been removed has no name. */
	private function source( int $id ): ?array {
		$name = $this->sources[ $id ]['name'] ?? null;
		return $id ? compact( 'id', 'name' ) : null;
	}
}
