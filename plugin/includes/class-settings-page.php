<?php

declare( strict_types=1 );

namespace HonestHeadlines;

/** Settings > Honest Headlines. */
final class Settings_Page {
	public const CAPABILITY = 'manage_options';

	private const SLUG       = 'honest-headlines';
	private const TEST_NONCE = 'test-connection';

	private Settings $settings;
	private Connection_Test $test;
	private string $plugin_file;

	public function __construct( Settings $settings, Connection_Test $test, string $plugin_file ) {
		$this->settings    = $settings;
		$this->test        = $test;
		$this->plugin_file = $plugin_file;
	}

	/** Null for a user who may not open it. */
	public static function url(): ?string {
		return current_user_can( self::CAPABILITY ) ? admin_url( 'options-general.php?page=' . self::SLUG ) : null;
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_page' ) );
		add_action( 'admin_init', array( $this, 'add_setting' ) );
		add_filter( 'plugin_action_links_' . plugin_basename( $this->plugin_file ), array( $this, 'add_link' ) );
	}

	public function add_page(): void {
		$title = __( 'Honest Headlines', 'honest-headlines' );
		add_options_page( $title, $title, self::CAPABILITY, self::SLUG, array( $this, 'render' ) );
	}

	/** The option is an array, which also keeps the token out of the list at options.php. */
	public function add_setting(): void {
		register_setting(
			self::SLUG,
			Settings::OPTION,
			array(
				'type'              => 'object',
				'sanitize_callback' => array( new Settings_Validator( $this->settings ), 'validate' ),
			)
		);
		( new Settings_Fields( $this->settings ) )->add_to( self::SLUG );
		( new Settings_Desk_Fields( $this->settings ) )->add_to( self::SLUG );
	}

	/**
	 * @param string[] $links
	 * @return string[]
	 */
	public function add_link( array $links ): array {
		if ( self::url() ) {
			array_unshift( $links, sprintf( '<a href="%s">%s</a>', esc_url( self::url() ), esc_html__( 'Settings', 'honest-headlines' ) ) );
		}
		return $links;
	}

	public function render(): void {
		printf( '<div class="wrap"><h1>%s</h1><form method="post" action="options.php">', esc_html( get_admin_page_title() ) );
		settings_fields( self::SLUG );
		do_settings_sections( self::SLUG );
		submit_button();
		printf( '</form><h2 id="connection">%s</h2>', esc_html__( 'Connection', 'honest-headlines' ) );
		if ( $this->should_test() ) {
			echo '<div style="max-width: 50rem">';
			$this->test->render();
			echo '</div>';
		} else {
			printf( '<p>%s</p>', esc_html__( 'Try the saved address and token, and see the server’s device and models.', 'honest-headlines' ) );
		}
		// A form, because a link to the address already shown would not load it again.
		printf(
			'<form method="post" action="%s#connection"><p><button class="button" name="%s" value="%s">%s</button></p></form></div>',
			esc_url( add_query_arg( 'tested', time(), (string) self::url() ) ),
			esc_attr( self::TEST_NONCE ),
			esc_attr( wp_create_nonce( self::TEST_NONCE ) ),
			esc_html__( 'Test connection', 'honest-headlines' )
		);
	}

	private function should_test(): bool {
		$nonce = $_POST[ self::TEST_NONCE ] ?? null;
		$saved = isset( $_GET['settings-updated'] ) && ! get_settings_errors( Settings::OPTION );
		return $saved || ( is_string( $nonce ) && wp_verify_nonce( $nonce, self::TEST_NONCE ) );
	}
}
