<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** A post's content as the text that is judged. The editor's article.ts does the same. */
final class Body {
	private const NOT_PROSE = array( 'core/button', 'core/code', 'core/file', 'core/math', 'core/more', 'core/shortcode' );
	private const ASIDES    = array( 'core/heading', 'core/pullquote' );

	public string $text = '';

	/** @var array<int, array{start: int, end: int}> In UTF-16 code units. */
	public array $asides = array();

	private int $length      = 0;
	private string $previous = '';

	/** One save asks for the old and the new body several times each. */
	public static function of( string $content ): self {
		static $recent = array();
		// A synced pattern can change while the content does not.
		if ( preg_match( '#wp:(core/)?block\s#', $content ) ) {
			return new self( $content );
		}
		$key    = hash( 'sha256', $content );
		$recent = array_slice( array( $key => $recent[ $key ] ?? new self( $content ) ) + $recent, 0, 2, true );
		return $recent[ $key ];
	}

	private function __construct( string $content ) {
		foreach ( parse_blocks( $content ) as $block ) {
			$this->previous = '';
			$this->visit( $block, array(), array() );
		}
	}

	/**
	 * @param array<string, mixed> $block
	 * @param array<string, mixed> $overrides By the name that a synced pattern gives a block.
	 * @param int[]                $patterns  The synced patterns that hold this block.
	 */
	private function visit( array $block, array $overrides, array $patterns ): void {
		$name     = (string) $block['blockName'];
		$metadata = (array) ( $block['attrs']['metadata'] ?? array() );
		if ( in_array( $name, self::NOT_PROSE, true ) || false === ( $metadata['blockVisibility'] ?? null ) ) {
			return;
		}
		if ( 'core/block' === $name ) {
			$this->visit_pattern( (array) $block['attrs'], $patterns );
			return;
		}
		$override = is_string( $metadata['name'] ?? null ) ? $overrides[ $metadata['name'] ] ?? null : null;
		$texts    = Block_Texts::of( $block, is_array( $override ) ? $override : null );
		$last     = array_filter( $texts, static fn ( array $text ): bool => in_array( $text['names'][0], array( 'caption', 'citation' ), true ) );
		$this->add( $name, array_diff_key( $texts, $last ) );
		foreach ( $block['innerBlocks'] as $inner ) {
			$this->visit( $inner, $overrides, $patterns );
		}
		$this->add( $name, $last );
	}

	/**
	 * @param array<string, mixed> $attributes
	 * @param int[]                $patterns
	 */
	private function visit_pattern( array $attributes, array $patterns ): void {
		$id      = (int) ( $attributes['ref'] ?? 0 );
		$pattern = $id && ! in_array( $id, $patterns, true ) ? get_post( $id ) : null;
		if ( $pattern && 'wp_block' === $pattern->post_type && 'publish' === $pattern->post_status && '' === $pattern->post_password ) {
			foreach ( parse_blocks( $pattern->post_content ) as $block ) {
				$this->visit( $block, (array) ( $attributes['content'] ?? array() ), array_merge( $patterns, array( $id ) ) );
			}
		}
	}

	/** @param array<int, array{names: string[], reading: Reading, separator: string}> $texts */
	private function add( string $block_name, array $texts ): void {
		foreach ( $texts as list( 'names' => $names, 'reading' => $reading, 'separator' => $separator ) ) {
			$is_next_item   = 'core/list-item' === $block_name && $this->previous === $block_name;
			$gap            = '' === $this->text ? '' : ( $is_next_item ? Separators::LINE : $separator );
			$start          = $this->length + strlen( $gap );
			$end            = $start + Text::length_of( $reading->text );
			$this->previous = $block_name;
			$this->text    .= $gap . $reading->text;
			$this->length   = $end;
			if ( in_array( $block_name, self::ASIDES, true ) || in_array( 'caption', $names, true ) ) {
				$this->asides[] = compact( 'start', 'end' );
				continue;
			}
			foreach ( $reading->asides as $aside ) {
				$this->asides[] = array_map( static fn ( int $offset ): int => $start + $offset, $aside );
			}
		}
	}
}
