<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Admin_Assets;
use HonestHeadlines\Queue\Sections;
use HonestHeadlines\Settings;
use HonestHeadlines\Settings_Page;

/** Tools > House models. */
final class House_Page {
	public const SLUG = 'honest-headlines-house';

	/** The largest, should a site use its tags as sections. */
	private const MOST_SECTIONS = 1000;

	private Settings $settings;
	private Admin_Assets $assets;

	public function __construct( Settings $settings, Admin_Assets $assets ) {
		$this->settings = $settings;
		$this->assets   = $assets;
	}

	public static function url(): string {
		return admin_url( 'tools.php?page=' . self::SLUG );
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_page' ) );
	}

	public function add_page(): void {
		$title = __( 'House models', 'honest-headlines' );
		$hook  = add_management_page( $title, $title, Settings_Page::CAPABILITY, self::SLUG, array( $this, 'render' ) );
		if ( $hook ) {
			add_action( "load-$hook", array( $this, 'load' ) );
		}
	}

	public function load(): void {
		$this->assets->enqueue_script( 'house' );
		$this->assets->enqueue_style( 'house', array( 'wp-components' ) );
	}

	public function render(): void {
		$types  = Public_Posts::types( $this->settings );
		$config = array(
			'types'       => (object) $types,
			'chosenTypes' => array_values( array_filter( array_keys( $types ), array( $this->settings, 'is_enabled_for' ) ) ),
			'sections'    => self::sections(),
			'pieceBytes'  => min( Training_Client::PIECE_BYTES, wp_convert_hr_to_bytes( (string) ini_get( 'post_max_size' ) ) ?: PHP_INT_MAX ),
			'exportUrl'   => Model_Export::url(),
			'settingsUrl' => Settings_Page::url(),
		);
		printf(
			'<div class="wrap"><h1>%s</h1><div id="honest-headlines-house" data-config="%s"><p>%s</p></div></div>',
			esc_html( get_admin_page_title() ),
			// esc_attr() leaves an entity as it is, and the browser would turn &quot; in a name into a bare quotation mark.
			esc_attr( wp_json_encode( $config, JSON_HEX_AMP ) ),
			esc_html__( 'This screen needs JavaScript.', 'honest-headlines' )
		);
	}

	/** @return array<int, array{id: int, name: string}> */
	private static function sections(): array {
		$query    = array(
			'taxonomy' => Sections::taxonomy(),
			'orderby'  => 'count',
			'order'    => 'DESC',
			'number'   => self::MOST_SECTIONS,
		);
		$sections = array();
		foreach ( get_terms( $query ) as $term ) {
			$sections[] = array(
				'id'   => $term->term_id,
				'name' => Sections::path( $term->term_id ),
			);
		}
		return wp_list_sort( $sections, 'name' );
	}
}
