<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

/** Writes CSV in which a spreadsheet finds no formula. */
final class Csv {
	/** Without it, Excel reads UTF-8 as the machine's own code page. */
	public const BOM = "\u{feff}";

	/** Where the list separator is a semicolon, Excel ignores our quotes and starts a cell after each semicolon and line break. */
	private const FORMULA_START = '/(?:^|(?<=[;\t\r\n]))(?=[\p{Z}\p{C}"]*+[=+\-@＝＋－＠])/u';

	/** @param array<int|string> $cells */
	public static function line( array $cells ): string {
		return implode( ',', array_map( array( self::class, 'cell' ), $cells ) ) . "\r\n";
	}

	/** @param int|string $value */
	private static function cell( $value ): string {
		$text = json_decode( json_encode( (string) $value, JSON_INVALID_UTF8_SUBSTITUTE ) );
		return '"' . str_replace( '"', '""', preg_replace( self::FORMULA_START, "'", $text ) ) . '"';
	}
}
