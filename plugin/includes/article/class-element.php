<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

use WP_HTML_Processor;
use WP_HTML_Tag_Processor;

/** A tree of markup. WordPress's own tree builder gives up on some of what old posts hold, and the DOM extension is optional. */
final class Element {
	private const DEEPEST = 200;

	/** WordPress reads each of these, with its content and its closing tag, as one token. */
	private const SELF_CONTAINED = array( 'script', 'style', 'textarea', 'title', 'iframe', 'noembed', 'noframes', 'xmp' );

	public string $tag = '';

	/** @var array<string, string> */
	public array $attributes = array();

	/** @var array<int, Element|string> */
	public array $children = array();

	public static function parse( string $html ): self {
		$tokens = new WP_HTML_Tag_Processor( json_decode( json_encode( $html, JSON_INVALID_UTF8_SUBSTITUTE ) ) );
		$open   = array( new self() );
		while ( $tokens->next_token() ) {
			$tag = strtolower( (string) $tokens->get_tag() );
			if ( '#text' === $tokens->get_token_type() ) {
				end( $open )->children[] = $tokens->get_modifiable_text();
			} elseif ( '#tag' !== $tokens->get_token_type() ) {
				continue;
			} elseif ( $tokens->is_tag_closer() ) {
				$depths = array_keys( array_column( $open, 'tag' ), $tag, true );
				$open   = $depths ? array_slice( $open, 0, end( $depths ) ) : $open;
			} else {
				$element                 = self::opened_by( $tokens, $tag );
				end( $open )->children[] = $element;
				if ( self::has_content( $tokens, $tag ) && count( $open ) < self::DEEPEST ) {
					$open[] = $element;
				}
			}
		}
		return $open[0];
	}

	/** Understands lists of tags, classes and attribute names, such as "s, sup[data-fn], .note". */
	public function matches( string $selectors ): bool {
		foreach ( explode( ',', $selectors ) as $selector ) {
			preg_match_all( '/([.[]?)([\w-]+)(?:=[^\]]*)?/', $selector, $parts, PREG_SET_ORDER );
			if ( $parts && array_filter( $parts, fn ( array $part ): bool => $this->has( $part[1], $part[2] ) ) === $parts ) {
				return true;
			}
		}
		return false;
	}

	/**
	 * Also understands descendants, such as "tbody tr". A child is taken for any descendant.
	 *
	 * @return Element[]
	 */
	public function select( string $selectors ): array {
		return $this->descend( array_map( static fn ( string $one ): array => preg_split( '/[\s>]+/', trim( $one ) ), explode( ',', $selectors ) ) );
	}

	/**
	 * @param array<int, string[]> $paths What is left to match of each selector.
	 * @return Element[]
	 */
	private function descend( array $paths ): array {
		$found = array();
		foreach ( array_filter( $this->children, 'is_object' ) as $child ) {
			$begun = array_filter( $paths, static fn ( array $path ): bool => $child->matches( $path[0] ) );
			$rests = array_map( static fn ( array $path ): array => array_slice( $path, 1 ), $begun );
			if ( in_array( array(), $rests, true ) ) {
				$found[] = $child;
			} else {
				array_push( $found, ...$child->descend( array_unique( array_merge( $paths, $rests ), SORT_REGULAR ) ) );
			}
		}
		return $found;
	}

	private function has( string $sigil, string $name ): bool {
		if ( '.' === $sigil ) {
			return in_array( $name, preg_split( '/\s+/', $this->attributes['class'] ?? '' ), true );
		}
		return '[' === $sigil ? isset( $this->attributes[ $name ] ) : $name === $this->tag;
	}

	private static function opened_by( WP_HTML_Tag_Processor $tokens, string $tag ): self {
		$element      = new self();
		$element->tag = $tag;
		foreach ( $tokens->get_attribute_names_with_prefix( '' ) as $name ) {
			$element->attributes[ $name ] = (string) $tokens->get_attribute( (string) $name );
		}
		return $element;
	}

	private static function has_content( WP_HTML_Tag_Processor $tokens, string $tag ): bool {
		return ! WP_HTML_Processor::is_void( $tag )
			&& ! in_array( $tag, self::SELF_CONTAINED, true )
			&& ! ( 'svg' === $tag && $tokens->has_self_closing_flag() );
	}
}
