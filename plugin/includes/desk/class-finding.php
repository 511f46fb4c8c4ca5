<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Explanations;

/** Something in a post that the desk can decide on. Its key holds for as long as its words do, wherever they move. */
final class Finding {
	/** Decisions are stored under keys: a change to how they are made needs a migration. */
	private const KEY_VERSION = 1;

	public string $key;
	public string $kind;
	public string $field;
	public string $text;
	public string $sentence;
	public string $explanation = '';

	/** False for a number that the engine has no quarrel with. A checker can still mark it wrong. */
	public bool $is_flagged = true;

	/** @var array{code: string, args: string[]}|null The explanation in parts, which the editor translates. */
	public ?array $message = null;

	/** @var array{decision: string, revision: int, note: string, source_id: int, user_id: int, decided_at: string}|null */
	public ?array $decision = null;

	public function __construct( string $key, string $kind, string $field, string $text, string $sentence ) {
		$this->key      = $key;
		$this->kind     = $kind;
		$this->field    = $field;
		$this->text     = $text;
		$this->sentence = $sentence;
	}

	/** @param array{start: int, end: int, key?: string, status?: string, explanation?: string, message?: array} $number As the server reports it. */
	public static function about_number( Copy $copy, string $field, array $number ): self {
		$text                      = $copy->text( $field )->slice( $number['start'], $number['end'] );
		list( $sentence, $before ) = $copy->text( $field )->sentence_around( $number['start'], $number['end'] );

		// A server older than this plugin sends no key. Masking the digits keeps one correction from reopening its neighbours.
		$claim                = isset( $number['key'] ) ? array( $number['key'] ) : preg_replace( '/\d+(?:[.,]\d+)*/', '#', array( $sentence, ltrim( $before ) ) );
		$finding              = new self( self::key_of( $field, $text, ...$claim ), 'body' === $field ? Kinds::BODY_NUMBER : Kinds::NUMBER, $field, $text, $sentence );
		$finding->is_flagged  = in_array( $number['status'] ?? '', array( 'conflict', 'missing' ), true );
		$finding->explanation = $number['explanation'] ?? '';
		$finding->message     = $number['message'] ?? null;
		return $finding;
	}

	/** @param string[] $evidence The sentences that a sign-off rests on. */
	public static function about_headline( Copy $copy, string $field, string $kind, string $explanation, array $evidence = array() ): self {
		sort( $evidence, SORT_STRING );
		$headline             = $copy->fields()[ $field ];
		$finding              = new self( self::key_of( $kind, $headline, ...$evidence ), $kind, $field, $headline, $headline );
		$finding->explanation = $explanation;
		return $finding;
	}

	public function is_open(): bool {
		return $this->is_wrong() || ( $this->is_flagged && ! in_array( $this->decision['decision'] ?? '', Decisions::CLOSING, true ) );
	}

	public function is_wrong(): bool {
		return Decisions::WRONG === ( $this->decision['decision'] ?? '' );
	}

	public function reason(): string {
		return $this->is_wrong() && ! $this->is_flagged ? __( 'A checker marked it wrong.', 'honest-headlines' ) : Explanations::translate( $this->explanation );
	}

	/** One line of plain text, for a message or the trail. */
	public function describe(): string {
		/* translators: 1: a part of a post, such as "Headline". 2: words quoted from it. 3: what is wrong with them. */
		return trim( sprintf( __( '%1$s, “%2$s”: %3$s', 'honest-headlines' ), Copy::label( $this->field ), $this->text, $this->reason() ), ': ' );
	}

	private static function key_of( string ...$parts ): string {
		return substr( hash( 'sha256', json_encode( array( self::KEY_VERSION, $parts ) ) ), 0, 32 );
	}
}
