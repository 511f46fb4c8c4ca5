<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Trail\Trail;
use WP_Error;

/** An override lets a post past the findings that held it at that moment, and no others. The findings stay open. */
final class Overrides {
	private const META_KEY = '_honest_headlines_override';
	private const VERSION  = 1;

	private Trail $trail;

	public function __construct( Trail $trail ) {
		$this->trail = $trail;
	}

	public static function is_allowed( int $post_id ): bool {
		return current_user_can( Capabilities::OVERRIDE ) && current_user_can( 'edit_post', $post_id );
	}

	/** @param string $seen The fingerprint of the ruling that the person was shown. */
	public function grant( Ruling $ruling, string $seen, string $reason ): ?WP_Error {
		$copy   = $ruling->review->copy;
		$reason = (string) preg_replace( '/^[\s\p{Z}\p{Cf}]+|[\s\p{Z}\p{Cf}]+$/u', '', $reason );
		if ( ! self::is_allowed( $copy->post_id ) ) {
			return new WP_Error( 'rest_forbidden', __( 'Sorry, you are not allowed to override the gate.', 'honest-headlines' ), array( 'status' => rest_authorization_required_code() ) );
		}
		if ( '' === $reason || mb_strlen( $reason ) > Sign_Off::LONGEST_NOTE ) {
			/* translators: %d: a number of characters. */
			return new WP_Error( 'honest_headlines_invalid_input', sprintf( __( 'An override needs a reason, of %d characters at most.', 'honest-headlines' ), Sign_Off::LONGEST_NOTE ), array( 'status' => 400 ) );
		}
		if ( ! $ruling->is_held() ) {
			return null;
		}
		if ( $seen !== $ruling->fingerprint() ) {
			return new WP_Error( 'honest_headlines_text_changed', __( 'The text or its findings have changed since you read them. Read them again.', 'honest-headlines' ), array( 'status' => 409 ) );
		}
		// First, so that no override is ever in force without its entry.
		$this->trail->append( 'overridden', $copy->post_id, implode( "\n", $ruling->causes() ), $reason, $ruling->review->verdict->hash );
		$row = array(
			'version'   => self::VERSION,
			'post'      => $copy->post_id,
			'findings'  => $ruling->revisions(),
			'unchecked' => $ruling->is_gap_blocking ? $copy->hash() : '',
		);
		return add_post_meta( $copy->post_id, self::META_KEY, $row ) ? null : new WP_Error( 'honest_headlines_not_saved', __( 'The database did not take the change. Try again.', 'honest-headlines' ), array( 'status' => 500 ) );
	}

	public function apply_to( Ruling $ruling ): void {
		$copy = $ruling->review->copy;
		foreach ( $copy->post_id ? get_post_meta( $copy->post_id, self::META_KEY ) : array() as $row ) {
			// Plugins that duplicate a post copy its meta too.
			if ( ! is_array( $row ) || self::VERSION !== ( $row['version'] ?? null ) || $copy->post_id !== $row['post'] ) {
				continue;
			}
			// A checker's later decision outranks the override.
			$passed                  = array_intersect_key( $ruling->blocking, array_intersect_assoc( $ruling->revisions(), $row['findings'] ) );
			$ruling->blocking        = array_diff_key( $ruling->blocking, $passed );
			$ruling->warnings       += $passed;
			$ruling->is_gap_blocking = $ruling->is_gap_blocking && $copy->hash() !== $row['unchecked'];
		}
	}
}
