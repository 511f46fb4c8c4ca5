<?php

declare( strict_types=1 );

namespace HonestHeadlines\Feedback;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Desk\Decisions;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\House\Public_Posts;
use WP_Post;

/** The feedback on public posts, as the rows that the server trains on. */
final class Feedback_Rows {
	private Desk $desk;
	private Feedback $feedback;

	public function __construct( Desk $desk, Feedback $feedback ) {
		$this->desk     = $desk;
		$this->feedback = $feedback;
	}

	/** A condition on the posts table `p`. */
	public function condition(): string {
		$teaching = implode( "', '", array_keys( Judged_Texts::IS_SUPPORTED ) );
		return Public_Posts::of_types( array_keys( Public_Posts::types( $this->desk->settings ) ) )
			. " AND ( p.ID IN ( SELECT post_id FROM {$this->feedback->suggestions->table->name()} )"
			. " OR p.ID IN ( SELECT post_id FROM {$this->desk->decisions->table->name()} WHERE decision IN ( '$teaching' ) ) )";
	}

	/** @return array<int, array<string, mixed>> */
	public function of( WP_Post $post ): array {
		return array_merge( $this->choice( new Copy( Manuscript::of( $post ) ) ), $this->decisions( $post->ID ) );
	}

	/**
	 * The published title has the last word, since an editor can undo or rewrite a suggestion without the sidebar.
	 *
	 * @return array<int, array<string, mixed>> One row, or none.
	 */
	private function choice( Copy $copy ): array {
		$rows = $this->feedback->suggestions->of( $copy->post_id );
		if ( ! $rows || '' === $copy->headline ) {
			return array();
		}
		$outcomes  = array_column( $rows, 'outcome', 'headline' );
		$outcome   = $outcomes[ $copy->headline ] ?? null;
		$edited    = null === $outcome ? array_column( $rows, 'headline', 'outcome' )[ Suggestions::APPLIED ] ?? null : null;
		$is_chosen = null !== $edited || in_array( $outcome, array( Suggestions::APPLIED, Suggestions::PASSED_OVER ), true );
		$headline  = $edited ?? $copy->headline;

		$row = array(
			'kind'       => 'suggestion',
			'headline'   => $headline,
			'passedOver' => array_slice( array_values( array_diff( array_column( $rows, 'headline' ), array( $headline ) ) ), 0, Suggestions::MOST ),
		);
		if ( null !== $edited ) {
			$row['final'] = $copy->headline;
		}
		if ( $is_chosen && '' !== $copy->body && ! $this->is_overruled( $copy ) ) {
			$row['body'] = $copy->body;
		}
		return array( $row );
	}

	/** A title that the desk verified elsewhere, or marked wrong, is no example of one that its article supports. */
	private function is_overruled( Copy $copy ): bool {
		foreach ( $this->desk->review( $copy->post_id )->findings as $finding ) {
			if ( Kinds::UNSUPPORTED === $finding->kind && $copy->headline === $finding->text && in_array( $finding->decision['decision'] ?? '', array( Decisions::VERIFIED, Decisions::WRONG ), true ) ) {
				return true;
			}
		}
		return false;
	}

	/** @return array<int, array<string, mixed>> */
	private function decisions( int $post_id ): array {
		$decisions = $this->desk->decisions->of( $post_id );
		if ( ! $decisions ) {
			return array();
		}
		$rows = array();
		// Decisions from before the texts were kept count for as long as the post's words are the same.
		foreach ( $this->feedback->judged->of( $post_id ) + Judged_Texts::in( $this->desk->review( $post_id ) ) as $key => $text ) {
			$supported = Judged_Texts::IS_SUPPORTED[ $decisions[ $key ]['decision'] ?? '' ] ?? null;
			if ( null !== $supported && '' !== $text['body'] ) {
				$rows[] = array( 'kind' => 'decision' ) + $text + compact( 'supported' );
			}
		}
		return $rows;
	}
}
