<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Sign_Off;

/** Takes a handover from the queue's bulk actions and links, and from the ledger's form. */
final class Handover_Requests {
	public const ACTION    = 'honest_headlines_handover';
	public const ASSIGN    = 'assign-';
	public const SEND_BACK = 'send-back';

	private Handover $handover;

	public function __construct( Handover $handover ) {
		$this->handover = $handover;
	}

	public static function url_to_take( int $post_id ): string {
		$arguments = array(
			'action'  => self::ACTION,
			'post'    => $post_id,
			'checker' => get_current_user_id(),
		);
		return wp_nonce_url( add_query_arg( $arguments, admin_url( 'admin-post.php' ) ), self::ACTION );
	}

	public function register(): void {
		add_action( 'admin_post_' . self::ACTION, array( $this, 'handle_form' ) );
	}

	public function handle_form(): void {
		check_admin_referer( self::ACTION );
		$note = is_string( $_POST['note'] ?? null ) ? trim( wp_check_invalid_utf8( str_replace( "\r\n", "\n", wp_unslash( $_POST['note'] ) ), true ) ) : '';
		if ( mb_strlen( $note ) > Sign_Off::LONGEST_NOTE ) {
			/* translators: %d: a number of characters. */
			wp_die( esc_html( sprintf( __( 'A note can have %d characters at most.', 'honest-headlines' ), Sign_Off::LONGEST_NOTE ) ), 400 );
		}
		$action = isset( $_POST[ self::SEND_BACK ] ) ? self::SEND_BACK : self::ASSIGN . absint( $_REQUEST['checker'] ?? 0 );
		$this->finish( $action, wp_parse_id_list( $_REQUEST['post'] ?? array() ), $note );
	}

	public function handle_bulk_action(): void {
		$action = $_GET['action'] ?? '-1';
		if ( is_string( $action ) && '-1' !== $action && isset( $_GET['posts'] ) && ! isset( $_GET['filter_action'] ) ) {
			check_admin_referer( Queue_Table::NONCE );
			$this->finish( $action, wp_parse_id_list( $_GET['posts'] ), '' );
		}
		// The form's own fields would otherwise pile up in the address with each use.
		if ( isset( $_GET['_wp_http_referer'] ) ) {
			wp_safe_redirect( remove_query_arg( array( '_wp_http_referer', '_wpnonce', 'action', 'action2', 'posts', 'filter_action' ) ) );
			exit;
		}
	}

	/** @param int[] $post_ids */
	private function finish( string $action, array $post_ids, string $note ): void {
		$outcomes = array();
		if ( self::SEND_BACK === $action ) {
			$outcomes = array_merge( array(), ...array_map( fn ( int $id ): array => $this->handover->send_back( $id, $note ), array_values( $post_ids ) ) );
		} elseif ( preg_match( '/^' . self::ASSIGN . '(\d+)\z/', $action, $match ) ) {
			$outcomes = (int) $match[1] ? $this->handover->assign( $post_ids, (int) $match[1], $note ) : array_map( array( $this->handover, 'unassign' ), $post_ids );
		}
		wp_safe_redirect( Handover_Notice::add_to( wp_get_referer() ?: Queue_Page::url(), $outcomes ) );
		exit;
	}
}
