<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Settings;
use WP_Post;
use WP_REST_Response;

/** Who may work the desk. */
final class Capabilities {
	public const ROLE       = 'honest_headlines_fact_checker';
	public const FACT_CHECK = 'honest_headlines_fact_check';
	public const OVERRIDE   = 'honest_headlines_override';

	/** A checker opens and corrects anybody's posts, and publishes or deletes none. */
	private const EDITING = array( 'edit_posts', 'edit_others_posts', 'edit_published_posts', 'edit_private_posts', 'read_private_posts' );

	private Settings $settings;

	public function __construct( Settings $settings ) {
		$this->settings = $settings;
	}

	/** Runs once for a site, so a capability that its owner takes away stays away. */
	public static function install(): void {
		add_role( self::ROLE, 'Fact-checker', array_fill_keys( array_merge( array( 'read', self::FACT_CHECK ), self::EDITING ), true ) );
		foreach ( array_filter( array_map( 'get_role', array( 'administrator', 'editor' ) ) ) as $role ) {
			$role->add_cap( self::FACT_CHECK );
			$role->add_cap( self::OVERRIDE );
		}
	}

	public static function remove(): void {
		remove_role( self::ROLE );
		foreach ( wp_roles()->role_objects as $role ) {
			$role->remove_cap( self::FACT_CHECK );
			$role->remove_cap( self::OVERRIDE );
		}
	}

	public function register(): void {
		add_filter( 'user_has_cap', array( $this, 'extend_to_enabled_types' ) );
		foreach ( $this->settings->stored()['post_types'] as $type ) {
			add_filter( "rest_prepare_$type", array( self::class, 'offer_plain_save' ), 10, 2 );
		}
		add_filter(
			'gettext_with_context_default',
			static fn ( $translation, $text, $context ) => 'User role' === $context && 'Fact-checker' === $text ? _x( 'Fact-checker', 'User role', 'honest-headlines' ) : $translation,
			10,
			3
		);
	}

	/**
	 * Without this link the editor's only button is "Submit for Review", and a checker's correction would unpublish the post.
	 * It grants nothing: WordPress still refuses them a change of status to published.
	 */
	public static function offer_plain_save( WP_REST_Response $response, WP_Post $post ): WP_REST_Response {
		$relation = 'https://api.w.org/action-publish';
		$links    = $response->get_links();
		if ( isset( $links['self'] ) && ! isset( $links[ $relation ] ) && Statuses::is_gated( $post->post_status ) && Sign_Off::is_allowed( $post->ID ) ) {
			$response->add_link( $relation, $links['self'][0]['href'] );
		}
		return $response;
	}

	/**
	 * Pages and other post types have capabilities of their own, which the role gets for as long as the type is enabled.
	 *
	 * @param array<string, bool> $granted
	 * @return array<string, bool>
	 */
	public function extend_to_enabled_types( array $granted ): array {
		if ( empty( $granted[ self::ROLE ] ) ) {
			return $granted;
		}
		foreach ( array_filter( array_map( 'get_post_type_object', $this->settings->stored()['post_types'] ) ) as $type ) {
			foreach ( self::EDITING as $name ) {
				if ( ! empty( $granted[ $name ] ) && isset( $type->cap->$name ) && preg_match( '/^(edit|read)_(?!theme|users|files|plugins)/', $type->cap->$name ) ) {
					$granted += array( $type->cap->$name => true );
				}
			}
		}
		return $granted;
	}
}
