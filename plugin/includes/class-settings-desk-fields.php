<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use HonestHeadlines\Desk\Kinds;

/** The controls for strictness, suggestions, the gate and the plugin's data. */
final class Settings_Desk_Fields {
	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	public function add_to( string $page ): void {
		add_settings_field( 'strictness', __( 'Strictness', 'honest-headlines' ), array( $this, 'strictness' ), $page, 'main' );
		add_settings_section( 'suggestions', __( 'Suggestions', 'honest-headlines' ), '__return_null', $page );
		add_settings_field( 'case', __( 'Headline case', 'honest-headlines' ), array( $this, 'headline_case' ), $page, 'suggestions' );
		add_settings_field( 'teasers', __( 'Teasers', 'honest-headlines' ), array( $this, 'teasers' ), $page, 'suggestions' );
		add_settings_section( 'gate', __( 'Publishing gate', 'honest-headlines' ), array( $this, 'introduce_gate' ), $page );
		foreach ( Kinds::labels() as $kind => $label ) {
			add_settings_field( "gate_$kind", $label, fn () => $this->gate( $kind, $label ), $page, 'gate' );
		}
		add_settings_field( 'when_unchecked', __( 'When a post cannot be checked', 'honest-headlines' ), array( $this, 'when_unchecked' ), $page, 'gate' );
		add_settings_section( 'data', __( 'Data', 'honest-headlines' ), '__return_null', $page );
		add_settings_field( 'delete_data', __( 'When the plugin is deleted', 'honest-headlines' ), array( $this, 'delete_data' ), $page, 'data' );
	}

	public function strictness(): void {
		$choices = array(
			'lenient'  => __( 'Lenient: fewer false alarms, and more is missed', 'honest-headlines' ),
			'standard' => __( 'Standard', 'honest-headlines' ),
			'strict'   => __( 'Strict: less is missed, with more false alarms', 'honest-headlines' ),
		);
		$this->radios( '[strictness]', __( 'Strictness', 'honest-headlines' ), $choices, $this->settings->strictness(), '<br>' );
		$this->describe( __( 'How sure the check must be that the article supports a headline. Numbers are judged the same at every level.', 'honest-headlines' ) );
	}

	public function headline_case(): void {
		$cases = array(
			'sentence' => __( 'Sentence case', 'honest-headlines' ),
			'title'    => __( 'Title Case', 'honest-headlines' ),
			'capitals' => __( 'CAPITALS', 'honest-headlines' ),
		);
		/* translators: %s: Sentence case, Title Case or CAPITALS. */
		$detect = sprintf( __( 'Follow recent published titles (now: %s)', 'honest-headlines' ), $cases[ Headline_Case::of_site( $this->settings ) ] );
		$this->radios( '[case]', __( 'Headline case', 'honest-headlines' ), compact( 'detect' ) + $cases, $this->settings->headline_case(), '<br>' );
		$this->describe( __( 'For suggestions in English.', 'honest-headlines' ) );
	}

	public function teasers(): void {
		$choices = array(
			'on'  => __( 'Suggest them, unless an editor turns them off', 'honest-headlines' ),
			'off' => __( 'Never suggest them', 'honest-headlines' ),
		);
		$this->radios( '[teasers]', __( 'Teasers', 'honest-headlines' ), $choices, $this->settings->teasers(), '<br>' );
		$this->describe( __( 'A teaser holds back something that the article tells. A story of a death or a disaster gets one only on request.', 'honest-headlines' ) );
	}

	public function introduce_gate(): void {
		printf( '<p>%s</p>', esc_html__( 'What happens when a post with an open finding is published, scheduled, or edited while live. Drafts always save.', 'honest-headlines' ) );
	}

	public function when_unchecked(): void {
		$choices = array(
			'allow' => __( 'Let it go out', 'honest-headlines' ),
			'hold'  => __( 'Hold it', 'honest-headlines' ),
		);
		$this->radios( '[when_unchecked]', __( 'When a post cannot be checked', 'honest-headlines' ), $choices, $this->settings->when_unchecked(), '<br>' );
		$this->describe( __( 'For a server that is down or slow, or a language that it does not know, where sign-off is required. Either way, the record says “not checked”.', 'honest-headlines' ) );
	}

	public function delete_data(): void {
		printf(
			'<input type="hidden" name="%1$s[delete_data]" value=""><label><input type="checkbox" name="%1$s[delete_data]" value="1"%2$s> %3$s</label>',
			esc_attr( Settings::OPTION ),
			checked( $this->settings->stored()['delete_data'], true, false ),
			esc_html__( 'Delete its settings, decisions, sources, held edits, feedback and record too', 'honest-headlines' )
		);
	}

	private function gate( string $kind, string $label ): void {
		$choices = array(
			'off'     => __( 'Off', 'honest-headlines' ),
			'warn'    => __( 'Warn', 'honest-headlines' ),
			'require' => __( 'Require sign-off', 'honest-headlines' ),
		);
		$this->radios( "[gate][$kind]", $label, $choices, $this->settings->gate()[ $kind ], ' &emsp;' );
	}

	/** @param array<string, string> $choices */
	private function radios( string $name, string $legend, array $choices, string $chosen, string $between ): void {
		$radios = array();
		foreach ( $choices as $value => $label ) {
			$radios[] = sprintf( '<label><input type="radio" name="%s" value="%s"%s> %s</label>', esc_attr( Settings::OPTION . $name ), esc_attr( $value ), checked( $value, $chosen, false ), esc_html( $label ) );
		}
		printf( '<fieldset><legend class="screen-reader-text">%s</legend>%s</fieldset>', esc_html( $legend ), implode( $between, $radios ) );
	}

	private function describe( string $text ): void {
		printf( '<p class="description">%s</p>', esc_html( $text ) );
	}
}
