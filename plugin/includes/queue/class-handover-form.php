<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Sign_Off;

/** On a post's ledger: who has it, and the way to pass it on. */
final class Handover_Form {
	private Assignments $assignments;

	public function __construct( Assignments $assignments ) {
		$this->assignments = $assignments;
	}

	public function register(): void {
		add_action( 'honest_headlines_ledger_header', array( $this, 'render' ) );
	}

	public function render( int $post_id ): void {
		if ( ! Sign_Off::is_allowed( $post_id ) ) {
			return;
		}
		printf(
			'<form class="honest-headlines-handover" method="post" action="%s"><input type="hidden" name="action" value="%s" /><input type="hidden" name="post" value="%d" />',
			esc_url( admin_url( 'admin-post.php' ) ),
			Handover_Requests::ACTION,
			$post_id
		);
		wp_nonce_field( Handover_Requests::ACTION );
		Queue_Controls::select( 'checker', __( 'Checker', 'honest-headlines' ), array( 0 => __( 'No checker', 'honest-headlines' ) ) + Handover::checkers(), (string) $this->assignments->checker_of( $post_id ) );
		submit_button( __( 'Assign', 'honest-headlines' ), '', 'assign', false );
		// Not an input, where Enter would press the first button.
		printf( '<textarea name="note" rows="1" maxlength="%1$d" aria-label="%2$s" placeholder="%2$s"></textarea>', Sign_Off::LONGEST_NOTE, esc_attr__( 'Message to go with it (optional)', 'honest-headlines' ) );
		submit_button( __( 'Send back to the writer', 'honest-headlines' ), '', Handover_Requests::SEND_BACK, false );
		echo '</form>';
	}
}
