<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Turns the settings form into the stored option. Bad input keeps the old value, and says why. */
final class Settings_Validator {
	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	/**
	 * WordPress passes the result through again when it first adds the option, so this must be idempotent.
	 *
	 * @param mixed $input
	 * @return array<string, mixed>
	 */
	public function validate( $input ): array {
		$stored = $this->settings->stored();
		if ( ! is_array( $input ) ) {
			return $stored;
		}
		$post_types = array_filter( (array) ( $input['post_types'] ?? array() ), 'is_string' );
		$connection = $this->connection( $input );
		return array_merge(
			$stored,
			$connection,
			$this->training( $input, $connection ),
			array( 'post_types' => array_values( array_intersect( array_keys( $this->settings->available_post_types() ), $post_types ) ) ),
			$this->desk( $input ),
			array(
				'case'    => $this->choice( 'case', $input['case'] ?? null, $this->settings->headline_case() ),
				'teasers' => $this->choice( 'teasers', $input['teasers'] ?? null, $this->settings->teasers() ),
			)
		);
	}

	/**
	 * A setting that is not sent keeps its value.
	 *
	 * @param array<string, mixed> $input
	 * @return array<string, mixed>
	 */
	private function desk( array $input ): array {
		$gate = array();
		foreach ( $this->settings->gate() as $kind => $mode ) {
			$gate[ $kind ] = $this->choice( 'gate', is_array( $input['gate'] ?? null ) ? $input['gate'][ $kind ] ?? null : null, $mode );
		}
		return array(
			'strictness'     => $this->choice( 'strictness', $input['strictness'] ?? null, $this->settings->strictness() ),
			'gate'           => $gate,
			'when_unchecked' => $this->choice( 'when_unchecked', $input['when_unchecked'] ?? null, $this->settings->when_unchecked() ),
			'delete_data'    => in_array( $input['delete_data'] ?? $this->settings->stored()['delete_data'], array( true, '1' ), true ),
		);
	}

	/** @param mixed $value */
	private function choice( string $setting, $value, string $current ): string {
		if ( null === $value || in_array( $value, Settings::CHOICES[ $setting ], true ) ) {
			return $value ?? $current;
		}
		/* translators: 1: the name of a setting. 2: a list of values. */
		$message = sprintf( __( '“%1$s” must be one of: %2$s. It was not changed.', 'honest-headlines' ), $setting, implode( ', ', Settings::CHOICES[ $setting ] ) );
		add_settings_error( Settings::OPTION, "honest_headlines_$setting", esc_html( $message ) );
		return $current;
	}

	/**
	 * The address and the token change together or not at all, so that neither is paired with the wrong other.
	 *
	 * @param array<string, mixed> $input
	 * @return array<string, string>
	 */
	private function connection( array $input ): array {
		if ( $this->settings->is_token_locked() ) {
			return array();
		}
		$url   = $this->settings->is_url_locked() ? $this->settings->url() : ( $input['url'] ?? '' );
		$url   = is_string( $url ) ? Settings::tidy_url( $url ) : '';
		$token = $input['token'] ?? '';
		$token = is_string( $token ) ? trim( $token ) : null;

		if ( ! Settings::is_valid_url( $url ) ) {
			return $this->refuse( 'url', __( 'The address must look like http://127.0.0.1:8787, with no user name or query.', 'honest-headlines' ) );
		}
		if ( '' === $token ) {
			if ( $url === $this->settings->url() ) {
				return array();
			}
			if ( '' !== $this->settings->token() ) {
				return $this->refuse( 'token', __( 'To change the address, enter the token again. A saved token is never sent to a new address.', 'honest-headlines' ) );
			}
		} elseif ( null === $token || ! Settings::is_valid_token( $token ) ) {
			return $this->refuse( 'token', __( 'A token has no spaces, and only Latin letters, digits and punctuation. Copy it again.', 'honest-headlines' ) );
		}
		return compact( 'url', 'token' );
	}

	/**
	 * @param array<string, mixed>  $input
	 * @param array<string, string> $connection What this save changes of the address and the other token.
	 * @return array<string, string>
	 */
	private function training( array $input, array $connection ): array {
		$token = $input['training_token'] ?? '';
		$token = is_string( $token ) ? trim( $token ) : null;
		if ( '' === $token || $this->settings->is_training_token_locked() ) {
			return array();
		}
		$url   = $connection['url'] ?? $this->settings->url();
		$typed = $input['url'] ?? '';
		if ( null === $token || ! Settings::is_valid_token( $token ) ) {
			$reason = __( 'A token has no spaces, and only Latin letters, digits and punctuation. Copy it again.', 'honest-headlines' );
		} elseif ( ! $this->settings->is_url_locked() && ( ! is_string( $typed ) || Settings::tidy_url( $typed ) !== $url ) ) {
			$reason = __( 'It was entered for an address that was not saved.', 'honest-headlines' );
		} else {
			return array(
				'training_token' => $token,
				'training_url'   => $url,
			);
		}
		add_settings_error( Settings::OPTION, 'honest_headlines_training_token', esc_html( __( 'The training token was not changed.', 'honest-headlines' ) . " $reason" ) );
		return array();
	}

	/** @return array<string, string> No changes. */
	private function refuse( string $field, string $reason ): array {
		$outcome = __( 'The address and the token were not changed.', 'honest-headlines' );
		add_settings_error( Settings::OPTION, "honest_headlines_$field", esc_html( "$reason $outcome" ) );
		return array();
	}
}
