<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** What stands between two pieces of text. The editor's separators.ts says the same. */
final class Separators {
	public const SPACE     = ' ';
	public const CELL      = ' | ';
	public const LINE      = "\n";
	public const PARAGRAPH = "\n\n";

	private const WEAKEST_FIRST = array( '', self::SPACE, self::CELL, self::LINE, self::PARAGRAPH );

	private const AROUND_TAGS = array(
		'/^t[dh]$/'             => self::CELL,
		'/^(?:br|li|tr|d[td])$/' => self::LINE,
		'/^(?:p|div|h[1-6]|hr|[uod]l|table|caption|blockquote|pre|figure|figcaption|section|article|aside|header|footer|address|details|summary)$/' => self::PARAGRAPH,
		'/^img$/'               => self::SPACE,
	);

	public static function stronger( string $one, string $other ): string {
		return array_search( $one, self::WEAKEST_FIRST, true ) > array_search( $other, self::WEAKEST_FIRST, true ) ? $one : $other;
	}

	public static function around( string $tag ): string {
		foreach ( self::AROUND_TAGS as $tags => $separator ) {
			if ( preg_match( $tags, $tag ) ) {
				return $separator;
			}
		}
		return '';
	}
}
