<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Article\Markup;
use HonestHeadlines\Article\Reading;
use HonestHeadlines\Article\Seo_Titles;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Ledger\Ledger_Page;
use HonestHeadlines\Trail\Entries;
use HonestHeadlines\Trail\Trail_Table;
use WP_Error;

/** The markup of the gate's page. */
final class Gate_View {
	private Gate $gate;
	private int $post_id;

	public function __construct( Gate $gate, int $post_id ) {
		$this->gate    = $gate;
		$this->post_id = $post_id;
	}

	public function render( ?WP_Error $fault ): void {
		$desk   = $this->gate->desk;
		$ruling = $this->gate->preview( $desk->manuscript_of( $this->post_id ), true );
		printf( '<div class="wrap" style="max-width: 70rem"><h1>%s</h1>', esc_html__( 'Publishing gate', 'honest-headlines' ) );
		if ( $fault ) {
			wp_admin_notice( esc_html( $fault->get_error_message() ), array( 'type' => 'error' ) );
		}
		printf(
			'<p><strong>%s</strong> (%s) <a href="%s">%s</a>%s</p>',
			Markup::of( Reading::text_of( get_post( $this->post_id )->post_title ) ),
			esc_html( get_post_status_object( get_post_status( $this->post_id ) )->label ?? '' ),
			esc_url( (string) get_edit_post_link( $this->post_id ) ),
			esc_html__( 'Open in the editor', 'honest-headlines' ),
			Sign_Off::is_allowed( $this->post_id ) ? sprintf( ' | <a href="%s">%s</a>', esc_url( Ledger_Page::url( $this->post_id ) ), esc_html__( 'Open ledger', 'honest-headlines' ) ) : ''
		);
		$this->ruling( $ruling );
		foreach ( $desk->held_edits->of( $this->post_id ) as $place => $held ) {
			$this->held_edit( $held, 0 === $place && null !== $desk->held_edits->under_review( $this->post_id ), $ruling->is_held() );
		}
		printf( '<h2>%s</h2>', esc_html__( 'Record', 'honest-headlines' ) );
		( new Trail_Table( $desk->trail ) )->render( $this->post_id, Gate_Page::url( $this->post_id ) );
		echo '</div>';
	}

	private function ruling( Ruling $ruling ): void {
		printf( '<h2>%s</h2>', $ruling->is_held() ? esc_html__( 'Held until this is corrected or signed off', 'honest-headlines' ) : esc_html__( 'The gate is not holding this text', 'honest-headlines' ) );
		self::bullets( '', $ruling->causes() );
		self::bullets( __( 'Open, but not holding it back:', 'honest-headlines' ), array_merge( Ruling::lines( $ruling->warnings ), $ruling->is_gap_blocking ? array() : array_filter( array( $ruling->describe_gap() ) ) ) );
		if ( $ruling->is_held() && Overrides::is_allowed( $this->post_id ) ) {
			$this->open_form( 'fingerprint', $ruling->fingerprint() );
			printf(
				'<p><label for="honest-headlines-reason">%s</label><br><textarea id="honest-headlines-reason" name="reason" class="large-text" rows="2" required></textarea></p><p>%s</p></form>',
				esc_html__( 'Reason for overriding. It goes on the record with your name.', 'honest-headlines' ),
				self::button( 'override', __( 'Override', 'honest-headlines' ) )
			);
		}
	}

	/** @param array{id: int, user_id: int, held_at: string, manuscript: Manuscript} $held */
	private function held_edit( array $held, bool $is_under_review, bool $is_blocked ): void {
		$edit = $held['manuscript'];
		/* translators: 1: a person's name. 2: a date and time. */
		printf( '<h2>%s</h2>', Markup::of( sprintf( __( 'Held edit by %1$s, %2$s', 'honest-headlines' ), Entries::name_of( $held['user_id'] ), Entries::local_time( $held['held_at'] ) ) ) );
		printf( '<p>%s</p>', $is_under_review ? esc_html__( 'The findings above are about this edit.', 'honest-headlines' ) : esc_html__( 'The post has been edited since. Copy what you need from the held edit into the editor.', 'honest-headlines' ) );
		self::words( Copy::label( 'headline' ), $edit->title, 1 );
		foreach ( $edit->meta as $key => $value ) {
			$field = array_search( $key, Seo_Titles::META_KEYS, true );
			self::words( $field ? Copy::label( $field ) : (string) $key, $value, 1 );
		}
		self::words( Copy::label( 'excerpt' ), $edit->excerpt, 2 );
		self::words( Copy::label( 'body' ), $edit->content, 8 );
		$this->open_form( 'edit', (string) $held['id'] );
		printf(
			'<p>%s %s</p></form>',
			$is_under_review && ! $is_blocked ? self::button( 'apply', __( 'Apply this edit', 'honest-headlines' ), 'button-primary' ) : '',
			self::button( 'discard', __( 'Discard this edit', 'honest-headlines' ), 'button-link-delete' )
		);
	}

	private function open_form( string $name, string $value ): void {
		printf(
			'<form method="post" action="%s"><input type="hidden" name="_wpnonce" value="%s"><input type="hidden" name="%s" value="%s">',
			esc_url( Gate_Page::url( $this->post_id ) ),
			esc_attr( wp_create_nonce( Gate_Page::SLUG . $this->post_id ) ),
			esc_attr( $name ),
			esc_attr( $value )
		);
	}

	private static function button( string $task, string $label, string $style = '' ): string {
		return sprintf( '<button class="button %s" name="task" value="%s">%s</button>', esc_attr( $style ), esc_attr( $task ), esc_html( $label ) );
	}

	private static function words( string $label, string $markup, int $rows ): void {
		if ( '' !== $markup ) {
			printf( '<p><label>%s<br><textarea class="large-text" rows="%d" readonly>%s</textarea></label></p>', Markup::of( $label ), $rows, Markup::of( $markup ) );
		}
	}

	/** @param string[] $lines */
	private static function bullets( string $heading, array $lines ): void {
		if ( $lines ) {
			printf( '%s<ul class="ul-disc"><li>%s</li></ul>', '' === $heading ? '' : '<p>' . esc_html( $heading ) . '</p>', implode( '</li><li>', array_map( array( Markup::class, 'of' ), $lines ) ) );
		}
	}
}
