<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** A UTF-8 string that is addressed as the server does it, in UTF-16 code units. */
final class Text {
	private const SENTENCE_END = '/\n+|[。！？]+[”’」』）]*|[.!?]+["”’\')\]]*\s+(?=[^\p{Ll}\d])/u';

	private string $text;

	/** @var array<int, array{int, int}> Where each sentence starts, in code units and in bytes. The text's end comes last. */
	private array $starts = array( array( 0, 0 ) );

	public function __construct( string $text ) {
		$this->text = $text;
		preg_match_all( self::SENTENCE_END, $text, $ends, PREG_OFFSET_CAPTURE );
		foreach ( array_merge( $ends[0], array( array( '', strlen( $text ) ) ) ) as list( $mark, $at ) ) {
			list( $units, $bytes ) = end( $this->starts );
			$next                  = $at + strlen( $mark );
			$this->starts[]        = array( $units + self::length_of( substr( $text, $bytes, $next - $bytes ) ), $next );
		}
	}

	/** Every byte that starts a character is one code unit, and one that starts four bytes is another. */
	public static function length_of( string $text ): int {
		return strlen( $text ) - preg_match_all( '/[\x80-\xBF]/', $text ) + preg_match_all( '/[\xF0-\xF7]/', $text );
	}

	public function slice( int $start, int $end ): string {
		$from = $this->byte_at( $start );
		return substr( $this->text, $from, max( 0, $this->byte_at( $end ) - $from ) );
	}

	/** @return array{string, string} The sentence around a span, and the part of it that comes before the span. */
	public function sentence_around( int $start, int $end ): array {
		$from = $this->starts[ $this->sentence_at( $start ) ][0];
		$to   = $this->starts[ $this->sentence_at( max( $start, $end - 1 ) ) + 1 ][0];
		return array( trim( $this->slice( $from, $to ) ), $this->slice( $from, $start ) );
	}

	private function sentence_at( int $offset ): int {
		$low  = 0;
		$high = count( $this->starts ) - 2;
		while ( $low < $high ) {
			$middle = intdiv( $low + $high + 1, 2 );
			if ( $this->starts[ $middle ][0] <= $offset ) {
				$low = $middle;
			} else {
				$high = $middle - 1;
			}
		}
		return $low;
	}

	private function byte_at( int $offset ): int {
		list( $units, $bytes ) = $this->starts[ $this->sentence_at( $offset ) ];
		while ( $units < $offset && $bytes < strlen( $this->text ) ) {
			$lead   = ord( $this->text[ $bytes ] );
			$bytes += 1 + (int) ( $lead >= 0xC0 ) + (int) ( $lead >= 0xE0 ) + (int) ( $lead >= 0xF0 );
			$units += $lead >= 0xF0 ? 2 : 1;
		}
		return $bytes;
	}
}
