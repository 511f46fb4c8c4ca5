<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Desk\Decisions;
use HonestHeadlines\Desk\Finding;
use HonestHeadlines\Desk\Review;

/** An edit to a sentence reopens its decisions. A number that was marked wrong, and is still there, must then stay open. */
final class Wrong_Numbers {
	public const META_KEY = '_honest_headlines_wrong_number';

	private const VERSION = 1;

	/** In percent. Less alike than this, it is another sentence. */
	private const LIKENESS = 50;

	/** In bytes. The time that similar_text() takes grows with the cube of the length. */
	private const COMPARED = 600;

	private Decisions $decisions;

	public function __construct( Decisions $decisions ) {
		$this->decisions = $decisions;
	}

	public function remember( Review $review, Finding $wrong ): void {
		$row = array(
			'version'  => self::VERSION,
			'key'      => $wrong->key,
			'field'    => $wrong->field,
			'text'     => $wrong->text,
			'sentence' => $wrong->sentence,
			'twins'    => array_keys( self::reading( $wrong->field, $wrong->text, $review->findings ) ),
		);
		add_post_meta( $review->copy->post_id, self::META_KEY, wp_slash( $row ) );
	}

	/** @param Finding[] $findings Every number of the post's present text. */
	public function flag_survivors( int $post_id, array $findings ): void {
		$rows      = array_filter( get_post_meta( $post_id, self::META_KEY ) ?: array(), static fn ( $row ): bool => self::VERSION === ( $row['version'] ?? null ) );
		$decisions = $rows ? $this->decisions->of( $post_id ) : array();
		$present   = array_column( $findings, null, 'key' );
		foreach ( $rows as $row ) {
			if ( isset( $present[ $row['key'] ] ) || Decisions::WRONG !== ( $decisions[ $row['key'] ]['decision'] ?? '' ) ) {
				continue;
			}
			foreach ( array_diff_key( self::reading( $row['field'], $row['text'], $present ), array_flip( $row['twins'] ) ) as $finding ) {
				similar_text( substr( $row['sentence'], 0, self::COMPARED ), substr( $finding->sentence, 0, self::COMPARED ), $likeness );
				if ( $likeness >= self::LIKENESS && ! $finding->is_flagged ) {
					$finding->is_flagged  = true;
					$finding->message     = null;
					$finding->explanation = __( 'A checker marked this number wrong. Its sentence has changed since, but the number has not.', 'honest-headlines' );
				}
			}
		}
	}

	/**
	 * @param array<string, Finding> $findings
	 * @return array<string, Finding> Those in this field that read so.
	 */
	private static function reading( string $field, string $text, array $findings ): array {
		return array_filter( $findings, static fn ( Finding $finding ): bool => $finding->field === $field && $finding->text === $text );
	}
}
