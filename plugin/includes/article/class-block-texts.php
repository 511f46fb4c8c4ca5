<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

use WP_Block_Type_Registry;

/** The texts of one block, without its inner blocks. It follows the block's schema, as the editor's block-texts.ts does. */
final class Block_Texts {
	private const ALL_MARKUP = array( 'content' => array( 'source' => 'raw' ) );

	/** @var array<int, array{names: string[], reading: Reading, separator: string}> */
	private array $texts = array();
	private string $gap  = Separators::PARAGRAPH;

	/**
	 * @param array<string, mixed>      $block    From parse_blocks().
	 * @param array<string, mixed>|null $override What a post has put in place of a synced pattern's own values.
	 * @return array<int, array{names: string[], reading: Reading, separator: string}>
	 */
	public static function of( array $block, ?array $override ): array {
		$name   = $block['blockName'] ?? 'core/freeform';
		$type   = WP_Block_Type_Registry::get_instance()->get_registered( $name );
		$root   = Element::parse( 'core/freeform' === $name ? wpautop( $block['innerHTML'] ) : $block['innerHTML'] );
		$reader = new self();
		$reader->visit( $type->attributes ?? array(), null === $override ? $root : null, $override ?? (array) $block['attrs'], array() );
		// Many plugins tell only the editor where a block keeps its text.
		if ( ! $reader->texts && ( ! $type || 0 !== strpos( $name, 'core/' ) || 'core/html' === $name ) ) {
			$reader->visit( self::ALL_MARKUP, $root, array(), array() );
		}
		return $reader->texts;
	}

	/**
	 * @param array<string, mixed> $fields
	 * @param array<string, mixed> $values The attributes that are not kept in markup.
	 * @param string[]             $parents
	 */
	private function visit( array $fields, ?Element $root, array $values, array $parents ): void {
		foreach ( array_filter( $fields, 'is_array' ) as $name => $field ) {
			$names = array_merge( $parents, array( $name ) );
			if ( $root && isset( $field['query'], $field['selector'] ) ) {
				foreach ( $root->select( $field['selector'] ) as $item ) {
					$this->gap = Separators::stronger( $this->gap, $parents ? Separators::CELL : Separators::LINE );
					$this->visit( $field['query'], $item, array(), $names );
				}
			} elseif ( 'rich-text' === ( $field['type'] ?? '' ) || in_array( $field['source'] ?? '', array( 'rich-text', 'html', 'raw' ), true ) ) {
				$markup = $root && isset( $field['source'] ) ? self::markup_of( $field, $root ) : Element::parse( is_string( $values[ $name ] ?? null ) ? $values[ $name ] : '' );
				$this->add( $names, new Reading( $markup, ! empty( $field['__unstablePreserveWhiteSpace'] ) ) );
			}
		}
	}

	/** @param array<string, mixed> $field */
	private static function markup_of( array $field, Element $root ): Element {
		$markup = clone ( isset( $field['selector'] ) ? $root->select( $field['selector'] )[0] ?? new Element() : $root );
		if ( isset( $field['multiline'] ) ) {
			$markup->children = array_filter( $markup->children, static fn ( $child ): bool => is_object( $child ) && $child->tag === $field['multiline'] );
		}
		return $markup;
	}

	/** @param string[] $names */
	private function add( array $names, Reading $reading ): void {
		if ( '' !== $reading->text ) {
			$is_nested     = count( $names ) > 1;
			$separator     = $is_nested ? $this->gap : Separators::PARAGRAPH;
			$this->texts[] = compact( 'names', 'reading', 'separator' );
			$this->gap     = $is_nested ? Separators::CELL : Separators::PARAGRAPH;
		}
	}
}
