<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use WP_Error;

/** A checker's decision on one finding: a number, an unsupported headline or a teaser. */
final class Sign_Off {
	public const LONGEST_NOTE = 2000;

	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	public static function is_allowed( int $post_id ): bool {
		return current_user_can( Capabilities::FACT_CHECK ) && current_user_can( 'edit_post', $post_id );
	}

	/**
	 * @param int                               $seen   The revision of the decision that the checker saw; 0 for none.
	 * @param array{id: int, name: string}|null $source What a verification rests on.
	 * @return Review|WP_Error
	 */
	public function decide( int $post_id, string $key, string $decision, int $seen, string $note = '', ?array $source = null ) {
		if ( ! self::is_allowed( $post_id ) ) {
			return new WP_Error( 'rest_forbidden', __( 'Sorry, only the fact-check desk can decide on a finding.', 'honest-headlines' ), array( 'status' => rest_authorization_required_code() ) );
		}
		$note  = trim( $note );
		$fault = self::fault_in( $decision, $note, null !== $source );
		if ( $fault ) {
			return self::error( 'invalid_input', $fault, 400 );
		}
		$review  = $this->desk->review( $post_id );
		$review  = $review->verdict ? $review : $this->desk->check( $post_id );
		$finding = $review->findings[ $key ] ?? null;
		if ( ! $finding ) {
			return self::error( 'text_changed', __( 'These words are not in the saved post. Save it, or reload to see what has changed.', 'honest-headlines' ), 409 );
		}
		if ( ( $finding->decision['revision'] ?? 0 ) !== $seen || ! $this->desk->decisions->add( $post_id, $finding->key, $seen + 1, $decision, $note, $source['id'] ?? 0 ) ) {
			return self::error( 'already_decided', __( 'Somebody else has just decided on this. Read their decision, then make yours again.', 'honest-headlines' ), 409 );
		}
		$this->desk->trail->append( $decision, $post_id, self::subject_of( $finding, $source ), $note, $review->verdict->hash );
		return $this->desk->refresh( $post_id ) ?? $review;
	}

	private static function fault_in( string $decision, string $note, bool $has_source ): ?string {
		if ( ! in_array( $decision, Decisions::ALL, true ) ) {
			/* translators: %s: a list of values. */
			return sprintf( __( 'The decision must be one of: %s.', 'honest-headlines' ), implode( ', ', Decisions::ALL ) );
		}
		if ( mb_strlen( $note ) > self::LONGEST_NOTE ) {
			/* translators: %d: a number of characters. */
			return sprintf( __( 'A note can have %d characters at most.', 'honest-headlines' ), self::LONGEST_NOTE );
		}
		return Decisions::VERIFIED === $decision && '' === $note && ! $has_source ? __( 'To verify it, name a source or write a note.', 'honest-headlines' ) : null;
	}

	/** @param array{id: int, name: string}|null $source */
	private static function subject_of( Finding $finding, ?array $source ): string {
		$lines = array( $finding->describe() );
		if ( $finding->sentence !== $finding->text ) {
			$lines[] = $finding->sentence;
		}
		if ( $source ) {
			/* translators: %s: the name of a source. */
			$lines[] = sprintf( __( 'Source: %s', 'honest-headlines' ), $source['name'] );
		}
		return implode( "\n", $lines );
	}

	private static function error( string $code, string $message, int $status ): WP_Error {
		return new WP_Error( "honest_headlines_$code", $message, compact( 'status' ) );
	}
}
