<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use HonestHeadlines\Desk\Kinds;

/** The settings in force: a constant, else the stored value, else the default. */
final class Settings {
	public const OPTION  = 'honest_headlines_settings';
	public const VERSION = 1;

	/** The values that a setting can take, with its default first. */
	public const CHOICES = array(
		'strictness'     => array( 'standard', 'lenient', 'strict' ),
		'gate'           => array( 'warn', 'off', 'require' ),
		'when_unchecked' => array( 'allow', 'hold' ),
		'case'           => array( 'detect', 'sentence', 'title', 'capitals' ),
		'teasers'        => array( 'on', 'off' ),
	);

	private const DEFAULTS = array(
		'version'        => self::VERSION,
		'url'            => 'http://127.0.0.1:8787',
		'token'          => '',
		'post_types'     => array( 'post' ),
		'strictness'     => self::CHOICES['strictness'][0],
		'gate'           => array(),
		'when_unchecked' => self::CHOICES['when_unchecked'][0],
		'delete_data'    => false,
		'case'           => self::CHOICES['case'][0],
		'teasers'        => self::CHOICES['teasers'][0],
		'training_token' => '',
		'training_url'   => '',
	);

	/** @return array{version: int, url: string, token: string, post_types: string[], strictness: string, gate: array<string, string>, when_unchecked: string, delete_data: bool, case: string, teasers: string, training_token: string, training_url: string} */
	public function stored(): array {
		$option = (array) get_option( self::OPTION, array() );
		$stored = self::DEFAULTS;
		foreach ( $stored as $name => $default ) {
			if ( gettype( $option[ $name ] ?? null ) === gettype( $default ) ) {
				$stored[ $name ] = $option[ $name ];
			}
		}
		return $stored;
	}

	public function url(): string {
		return self::tidy_url( $this->constant( 'HONEST_HEADLINES_URL' ) ?? $this->stored()['url'] );
	}

	/** A stored token belongs to the address that it was entered for, and goes to no other. */
	public function token(): string {
		$stored = $this->stored();
		return $this->constant( 'HONEST_HEADLINES_TOKEN' ) ?? ( self::tidy_url( $stored['url'] ) === $this->url() ? $stored['token'] : '' );
	}

	/** It too belongs to the address that it was entered for. */
	public function training_token(): string {
		$stored = $this->stored();
		return $this->constant( 'HONEST_HEADLINES_TRAINING_TOKEN' ) ?? ( $stored['training_url'] === $this->url() ? $stored['training_token'] : '' );
	}

	public function can_train(): bool {
		return self::is_valid_url( $this->url() ) && self::is_valid_token( $this->training_token() );
	}

	public function is_connected(): bool {
		return self::is_valid_url( $this->url() ) && self::is_valid_token( $this->token() );
	}

	/** A fixed token fixes the address too; otherwise the token could be read by having it sent elsewhere. */
	public function is_url_locked(): bool {
		return defined( 'HONEST_HEADLINES_URL' ) || $this->is_token_locked() || $this->is_training_token_locked();
	}

	public function is_token_locked(): bool {
		return defined( 'HONEST_HEADLINES_TOKEN' );
	}

	public function is_training_token_locked(): bool {
		return defined( 'HONEST_HEADLINES_TRAINING_TOKEN' );
	}

	public function is_enabled_for( string $post_type ): bool {
		return in_array( $post_type, $this->stored()['post_types'], true );
	}

	public function strictness(): string {
		return self::choose( 'strictness', $this->stored()['strictness'] );
	}

	/** @return array<string, string> "off", "warn" or "require", for each kind of finding. */
	public function gate(): array {
		$stored = $this->stored()['gate'];
		return array_combine( Kinds::ALL, array_map( static fn ( string $kind ): string => self::choose( 'gate', $stored[ $kind ] ?? null ), Kinds::ALL ) );
	}

	public function when_unchecked(): string {
		return self::choose( 'when_unchecked', $this->stored()['when_unchecked'] );
	}

	public function headline_case(): string {
		return self::choose( 'case', $this->stored()['case'] );
	}

	public function teasers(): string {
		return self::choose( 'teasers', $this->stored()['teasers'] );
	}

	/** @return array<string, string> The labels of the post types that have a headline and a body in the block editor. */
	public function available_post_types(): array {
		$labels = array();
		foreach ( get_post_types( array( 'show_ui' => true ), 'objects' ) as $name => $type ) {
			// WordPress's own hidden types are patterns, menus and the like.
			$is_article = $type->public || ! $type->_builtin;
			if ( $is_article && post_type_supports( $name, 'title' ) && use_block_editor_for_post_type( $name ) ) {
				$labels[ $name ] = $type->label;
			}
		}
		return $labels;
	}

	public static function tidy_url( string $url ): string {
		return rtrim( trim( $url ), '/' );
	}

	/** A path is allowed, for a server behind a reverse proxy. A user name, a query or a fragment is not. */
	public static function is_valid_url( string $url ): bool {
		return 1 === preg_match( '#^https?://([\w.-]+|\[[\da-f:.]+\])(:[1-9]\d*)?(/[\w.~%-]+)*\z#i', $url ) && false !== wp_parse_url( $url );
	}

	/** It must fit in a header. */
	public static function is_valid_token( string $token ): bool {
		return 1 === preg_match( '/^[!-~]{1,1024}\z/', $token );
	}

	/** @param mixed $value */
	private static function choose( string $setting, $value ): string {
		return in_array( $value, self::CHOICES[ $setting ], true ) ? $value : self::CHOICES[ $setting ][0];
	}

	private function constant( string $name ): ?string {
		if ( ! defined( $name ) ) {
			return null;
		}
		return is_scalar( constant( $name ) ) ? trim( (string) constant( $name ) ) : '';
	}
}
