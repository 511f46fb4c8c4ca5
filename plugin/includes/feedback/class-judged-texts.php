<?php

declare( strict_types=1 );

namespace HonestHeadlines\Feedback;

use HonestHeadlines\Desk\Decisions;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Desk\Review;
use HonestHeadlines\Storage\Table;

/** The words that a checker had before them. A headline that is marked wrong is soon changed, and the example would go with it. */
final class Judged_Texts {
	/** "Verified" says nothing of the wording: it can rest on a source or a phone call, which the article lacks. */
	public const IS_SUPPORTED = array(
		Decisions::FALSE_ALARM => true,
		Decisions::WRONG       => false,
	);

	public Table $table;

	public function __construct() {
		$this->table = new Table( 'judged_texts' );
	}

	public function create_table(): void {
		$this->table->create(
			'post_id bigint(20) unsigned NOT NULL,
			finding_key char(32) NOT NULL,
			headline text NOT NULL,
			body longtext NOT NULL,
			PRIMARY KEY (post_id, finding_key)'
		);
	}

	/** @return array<string, array{headline: string, body: string}> By the key of each finding on wording that the desk has ruled on. */
	public static function in( Review $review ): array {
		$texts = array();
		foreach ( $review->findings as $finding ) {
			if ( Kinds::UNSUPPORTED === $finding->kind && isset( self::IS_SUPPORTED[ $finding->decision['decision'] ?? '' ] ) ) {
				$texts[ $finding->key ] = array(
					'headline' => $finding->text,
					'body'     => $review->copy->body,
				);
			}
		}
		return $texts;
	}

	public function keep( Review $review ): void {
		$post_id = $review->copy->post_id;
		foreach ( array_diff_key( self::in( $review ), $this->of( $post_id ) ) as $finding_key => $text ) {
			$this->table->replace( compact( 'post_id', 'finding_key' ) + $text );
		}
	}

	/** @return array<string, array{headline: string, body: string}> By the finding's key. */
	public function of( int $post_id ): array {
		$rows = array_column( $this->table->read( 'SELECT finding_key, headline, body FROM %i WHERE post_id = %d', $post_id ), null, 'finding_key' );
		return array_map( static fn ( array $row ): array => wp_array_slice_assoc( $row, array( 'headline', 'body' ) ), $rows );
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}
}
