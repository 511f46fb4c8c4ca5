<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** The one rule behind every route: the user may edit the post, and its type is enabled. */
final class Post_Access {
	public const ID_ARGUMENT = array(
		'type'     => 'integer',
		'minimum'  => 1,
		'required' => true,
	);

	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	/** @return true|WP_Error */
	public function check( int $post_id ) {
		if ( ! get_post( $post_id ) || ! current_user_can( 'edit_post', $post_id ) ) {
			return new WP_Error( 'rest_forbidden', __( 'Sorry, you are not allowed to edit this post.', 'honest-headlines' ), array( 'status' => rest_authorization_required_code() ) );
		}
		if ( ! $this->settings->is_enabled_for( (string) get_post_type( $post_id ) ) ) {
			return new WP_Error(
				'honest_headlines_post_type_disabled',
				__( 'Honest Headlines is off for this post type. An administrator can turn it on in Settings > Honest Headlines.', 'honest-headlines' ),
				array( 'status' => 403 )
			);
		}
		return true;
	}
}
