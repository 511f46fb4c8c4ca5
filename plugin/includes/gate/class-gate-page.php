<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Post_Access;
use WP_Error;

/** One post's standing with the gate, for those who come from Quick Edit, the classic editor or an e-mail. */
final class Gate_Page {
	public const SLUG = 'honest-headlines-gate';

	private Gate $gate;
	private Post_Access $access;
	private ?WP_Error $fault = null;

	public function __construct( Gate $gate, Post_Access $access ) {
		$this->gate   = $gate;
		$this->access = $access;
	}

	public static function url( int $post_id ): string {
		return admin_url( 'admin.php?page=' . self::SLUG . "&post=$post_id" );
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_page' ) );
	}

	/** Under options.php, a page is in no menu. */
	public function add_page(): void {
		$hook = add_submenu_page( 'options.php', __( 'Publishing gate', 'honest-headlines' ), '', 'read', self::SLUG, fn () => ( new Gate_View( $this->gate, self::post_id() ) )->render( $this->fault ) );
		add_action( "load-$hook", array( $this, 'load' ) );
	}

	public function load(): void {
		$access = $this->access->check( self::post_id() );
		if ( is_wp_error( $access ) ) {
			wp_die( esc_html( $access->get_error_message() ), 403 );
		}
		if ( isset( $_POST['task'] ) ) {
			check_admin_referer( self::SLUG . self::post_id() );
			$this->fault = $this->act( self::post_id() ) ?? $this->gate->outcomes->refusals[0] ?? null;
			if ( ! $this->fault ) {
				wp_safe_redirect( self::url( self::post_id() ) );
				exit;
			}
		}
	}

	private function act( int $post_id ): ?WP_Error {
		$edits = new Held_Edit_Actions( $this->gate->desk );
		switch ( self::field( 'task' ) ) {
			case 'override':
				return $this->gate->overrides->grant( $this->gate->preview( $this->gate->desk->manuscript_of( $post_id ), true ), self::field( 'fingerprint' ), self::field( 'reason' ) );
			case 'apply':
				return $edits->apply( $post_id, (int) self::field( 'edit' ) );
			case 'discard':
				$edits->discard( $post_id, (int) self::field( 'edit' ) );
		}
		return null;
	}

	private static function field( string $name ): string {
		return is_string( $_POST[ $name ] ?? null ) ? wp_unslash( $_POST[ $name ] ) : '';
	}

	private static function post_id(): int {
		return is_numeric( $_GET['post'] ?? null ) && $_GET['post'] >= 1 ? (int) $_GET['post'] : -1;
	}
}
