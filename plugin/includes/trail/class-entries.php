<?php

declare( strict_types=1 );

namespace HonestHeadlines\Trail;

/** Puts the trail's entries into the reader's language. */
final class Entries {
	public static function label_of( string $event ): string {
		$labels = array(
			'verified'       => __( 'Verified', 'honest-headlines' ),
			'wrong'          => __( 'Marked wrong', 'honest-headlines' ),
			'false_alarm'    => __( 'False alarm', 'honest-headlines' ),
			'reopened'       => __( 'Reopened', 'honest-headlines' ),
			'published'      => __( 'Published', 'honest-headlines' ),
			'scheduled'      => __( 'Scheduled', 'honest-headlines' ),
			'edited'         => __( 'Edit let through', 'honest-headlines' ),
			'held'           => __( 'Held', 'honest-headlines' ),
			'edit_held'      => __( 'Edit held', 'honest-headlines' ),
			'edit_discarded' => __( 'Held edit discarded', 'honest-headlines' ),
			'not_checked'    => __( 'Not checked', 'honest-headlines' ),
			'overridden'     => __( 'Gate overridden', 'honest-headlines' ),
			'settings'       => __( 'Settings changed', 'honest-headlines' ),
		);

		/** Documented in docs/hooks.md. */
		return apply_filters( 'honest_headlines_trail_labels', $labels )[ $event ] ?? $event;
	}

	public static function name_of( int $user_id ): string {
		if ( ! $user_id ) {
			return __( 'No named user', 'honest-headlines' );
		}
		$user = get_userdata( $user_id );
		/* translators: %d: a user's ID. */
		return $user ? wp_specialchars_decode( $user->display_name, ENT_QUOTES ) : sprintf( __( 'Deleted user %d', 'honest-headlines' ), $user_id );
	}

	/**
	 * The desk's capability does not open posts that a person may not edit.
	 *
	 * @param array<string, int|string> $entry
	 */
	public static function is_readable( array $entry ): bool {
		$post = $entry['post_id'] ? get_post( $entry['post_id'] ) : null;
		return ! $post || ! post_type_exists( $post->post_type ) || current_user_can( 'edit_post', $post->ID );
	}

	public static function local_time( string $utc ): string {
		return get_date_from_gmt( $utc, 'Y-m-d H:i' );
	}

	/**
	 * @param array<string, int|string> $entry
	 * @return array<string, int|string> As the CSV file and the REST route give it.
	 */
	public static function exported( array $entry ): array {
		return array(
			'id'       => $entry['id'],
			'time'     => strtr( $entry['recorded_at'], ' ', 'T' ) . 'Z',
			'post_id'  => $entry['post_id'],
			'headline' => $entry['headline'],
			'user_id'  => $entry['user_id'],
			'user'     => self::name_of( $entry['user_id'] ),
			'event'    => $entry['event'],
			'label'    => self::label_of( $entry['event'] ),
			'subject'  => $entry['subject'],
			'note'     => $entry['note'],
			'hash'     => $entry['hash'],
		);
	}
}
