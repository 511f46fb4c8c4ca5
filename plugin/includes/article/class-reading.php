<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** Markup as a reader takes it in. The editor's reading.ts does the same, and a browser test holds the two together. */
final class Reading {
	private const UNREAD = 'script,style,textarea,svg,s,del,strike,rt,sup[data-fn],[data-block]';
	private const ASIDE  = 'h1,h2,h3,h4,h5,h6,figcaption,caption,.wp-caption-text,.wp-caption-dd,.wp-block-pullquote';
	private const TOKEN  = '/(\[(?:\/[A-Za-z0-9_-]++|[A-Za-z0-9_-]++ [A-Za-z0-9_-]++=[^[\]]*+)\])|([ \t\n\r\f\x{a0}]++)|[^ \t\n\r\f\x{a0}\x{feff}][^ \t\n\r\f\x{a0}\x{feff}[]*+/u';
	private const RAISED = array( '⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹' );

	public string $text = '';

	/** @var array<int, array{start: int, end: int}> In UTF-16 code units. */
	public array $asides = array();

	/** @var int[] */
	private array $word_starts = array();
	private int $length        = 0;
	private string $gap        = '';
	private ?int $caption_from = null;

	public function __construct( Element $root, bool $keeps_lines = false ) {
		$this->read_children( $root, $keeps_lines, false, false );
	}

	public static function text_of( string $html ): string {
		return ( new self( Element::parse( $html ) ) )->text;
	}

	private function read_children( Element $parent, bool $has_lines, bool $is_raised, bool $is_in_aside ): void {
		foreach ( $parent->children as $child ) {
			if ( is_string( $child ) ) {
				$this->read_text( $child, $has_lines, $is_raised );
				continue;
			}
			$first_word = count( $this->word_starts );
			$separator  = Separators::around( $child->tag );
			$is_aside   = $child->matches( self::ASIDE );
			$this->separate( $separator );
			if ( ! $child->matches( self::UNREAD ) ) {
				$this->read_children( $child, $has_lines || 'pre' === $child->tag, $is_raised || 'sup' === $child->tag, $is_in_aside || $is_aside );
			}
			if ( $is_aside && ! $is_in_aside ) {
				$this->close_aside( $first_word );
			}
			$this->separate( $separator );
		}
	}

	private function read_text( string $text, bool $has_lines, bool $is_raised ): void {
		for ( $at = 0; preg_match( self::TOKEN, $text, $match, PREG_OFFSET_CAPTURE, $at ); $at = $match[0][1] + strlen( $token ) ) {
			$token = $match[0][0];
			if ( isset( $match[2] ) ) {
				$this->separate( $has_lines && false !== strpos( $token, "\n" ) ? Separators::LINE : Separators::SPACE );
			} elseif ( isset( $match[1] ) ) {
				$this->read_shortcode( $token );
			} else {
				$this->add_word( $is_raised ? strtr( $token, self::RAISED ) : $token );
			}
		}
	}

	private function read_shortcode( string $tag ): void {
		$this->separate( preg_match( '/^\[\/?caption\b/', $tag ) ? Separators::PARAGRAPH : Separators::SPACE );
		if ( 0 === strpos( $tag, '[caption ' ) ) {
			$this->caption_from = count( $this->word_starts );
		} elseif ( '[/caption]' === $tag && null !== $this->caption_from ) {
			$this->close_aside( $this->caption_from );
			$this->caption_from = null;
		}
	}

	private function add_word( string $word ): void {
		$gap                 = '' === $this->text ? '' : $this->gap;
		$this->gap           = '';
		$this->word_starts[] = $this->length + strlen( $gap );
		$this->text         .= $gap . $word;
		$this->length       += strlen( $gap ) + Text::length_of( $word );
	}

	private function separate( string $separator ): void {
		$this->gap = Separators::stronger( $this->gap, $separator );
	}

	private function close_aside( int $first_word ): void {
		if ( isset( $this->word_starts[ $first_word ] ) ) {
			$this->asides[] = array(
				'start' => $this->word_starts[ $first_word ],
				'end'   => $this->length,
			);
		}
	}
}
