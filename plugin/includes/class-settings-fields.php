<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** The controls of the settings form. */
final class Settings_Fields {
	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	public function add_to( string $page ): void {
		add_settings_section( 'main', '', '__return_null', $page );
		add_settings_field( 'url', __( 'Server address', 'honest-headlines' ), array( $this, 'url' ), $page, 'main', array( 'label_for' => 'honest-headlines-url' ) );
		add_settings_field( 'token', __( 'Token', 'honest-headlines' ), array( $this, 'token' ), $page, 'main', array( 'label_for' => 'honest-headlines-token' ) );
		add_settings_field( 'training_token', __( 'Training token', 'honest-headlines' ), array( $this, 'training_token' ), $page, 'main', array( 'label_for' => 'honest-headlines-training_token' ) );
		add_settings_field( 'post_types', __( 'Post types', 'honest-headlines' ), array( $this, 'post_types' ), $page, 'main' );
	}

	public function url(): void {
		$locked = $this->settings->is_url_locked();
		$this->input( 'url', 'url', $this->settings->url(), $locked, '' );
		if ( $locked ) {
			/* translators: %s: the name of a PHP constant. */
			$this->describe( 'url', __( 'Locked. Change it with %s in wp-config.php.', 'honest-headlines' ), 'HONEST_HEADLINES_URL' );
		} else {
			$this->describe( 'url', __( 'Where WordPress reaches the Honest Headlines server. Browsers never connect to it.', 'honest-headlines' ) );
		}
	}

	/** The field is always empty: the token never reaches a browser. */
	public function token(): void {
		$locked = $this->settings->is_token_locked();
		$saved  = '' !== $this->settings->token();
		$this->input( 'token', 'password', '', $locked, $saved ? str_repeat( '•', 16 ) : '' );
		if ( $locked ) {
			/* translators: %s: the name of a PHP constant. */
			$this->describe( 'token', __( 'Locked. Change it with %s in wp-config.php.', 'honest-headlines' ), 'HONEST_HEADLINES_TOKEN' );
		} elseif ( $saved ) {
			$this->describe( 'token', __( 'A token is saved. Leave this empty to keep it, or enter it again if you change the address.', 'honest-headlines' ) );
		} else {
			/* translators: %s: a command. */
			$this->describe( 'token', __( 'To see the token, run %s in the server’s folder.', 'honest-headlines' ), 'npm run -s cli -- token' );
		}
	}

	public function training_token(): void {
		$locked = $this->settings->is_training_token_locked();
		$saved  = '' !== $this->settings->training_token();
		$this->input( 'training_token', 'password', '', $locked, $saved ? str_repeat( '•', 16 ) : '' );
		if ( $locked ) {
			/* translators: %s: the name of a PHP constant. */
			$this->describe( 'training_token', __( 'Locked. Change it with %s in wp-config.php.', 'honest-headlines' ), 'HONEST_HEADLINES_TRAINING_TOKEN' );
		} elseif ( $saved ) {
			$this->describe( 'training_token', __( 'A token is saved. Leave this empty to keep it, or enter it again if you change the address.', 'honest-headlines' ) );
		} else {
			/* translators: %s: a command. */
			$this->describe( 'training_token', __( 'Only for house models. To see it, run %s in the server’s folder.', 'honest-headlines' ), 'npm run -s cli -- house token' );
		}
	}

	public function post_types(): void {
		printf( '<fieldset><legend class="screen-reader-text">%s</legend>', esc_html__( 'Post types', 'honest-headlines' ) );
		foreach ( $this->settings->available_post_types() as $name => $label ) {
			printf(
				'<label><input type="checkbox" name="%s[post_types][]" value="%s"%s> %s</label><br>',
				esc_attr( Settings::OPTION ),
				esc_attr( $name ),
				checked( $this->settings->is_enabled_for( $name ), true, false ),
				esc_html( $label )
			);
		}
		// Without this, a form whose other fields are locked would send nothing when every box is cleared.
		printf( '<input type="hidden" name="%s[post_types][]" value=""></fieldset>', esc_attr( Settings::OPTION ) );
	}

	private function input( string $name, string $type, string $value, bool $locked, string $placeholder ): void {
		printf(
			'<input type="%1$s" id="honest-headlines-%2$s" name="%3$s[%2$s]" value="%4$s" placeholder="%5$s" class="regular-text code" autocomplete="%6$s" aria-describedby="honest-headlines-%2$s-help"%7$s>',
			esc_attr( $type ),
			esc_attr( $name ),
			esc_attr( Settings::OPTION ),
			esc_attr( $value ),
			esc_attr( $placeholder ),
			// Browsers ignore "off" for passwords, and would fill in the user's own.
			'password' === $type ? 'new-password' : 'off',
			disabled( $locked, true, false )
		);
	}

	private function describe( string $name, string $text, string $code = '' ): void {
		printf(
			'<p class="description" id="honest-headlines-%s-help">%s</p>',
			esc_attr( $name ),
			sprintf( esc_html( $text ), '<code>' . esc_html( $code ) . '</code>' )
		);
	}
}
