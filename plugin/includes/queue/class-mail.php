<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use WP_User;

/** A plain-text message in its reader's own language. */
final class Mail {
	/** @param callable(): array{string, string[]} $compose Gives the subject and the paragraphs. */
	public static function send( WP_User $to, callable $compose ): bool {
		$switched                     = switch_to_user_locale( $to->ID );
		list( $subject, $paragraphs ) = $compose();
		if ( $switched ) {
			restore_previous_locale();
		}
		$site = wp_specialchars_decode( get_option( 'blogname' ), ENT_QUOTES );

		// Some plugins turn all mail into HTML, where markup in a headline or a note would be live.
		$plain = static fn (): string => 'text/plain';
		add_filter( 'wp_mail_content_type', $plain, PHP_INT_MAX );
		$sent  = wp_mail( $to->user_email, self::header_text( "[$site] $subject" ), implode( "\n\n", array_filter( $paragraphs, 'strlen' ) ) . "\n" );
		remove_filter( 'wp_mail_content_type', $plain, PHP_INT_MAX );
		return (bool) $sent;
	}

	/** A line break would start another header, and a mail program would decode what follows "=?". */
	private static function header_text( string $text ): string {
		return str_replace( '=?', '= ?', (string) preg_replace( '/[\p{Cc}\p{Zl}\p{Zp}]+/u', ' ', wp_check_invalid_utf8( $text, true ) ) );
	}
}
