<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Admin_Assets;
use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Desk\Sign_Off;
use HonestHeadlines\Post_Access;
use HonestHeadlines\Queue\Queue_Page;
use HonestHeadlines\Trail\Trail_Page;

/** The screen on which a checker settles one post. */
final class Ledger_Page {
	public const SLUG = 'honest-headlines-ledger';

	private Post_Access $access;
	private Admin_Assets $assets;
	private int $post_id = 0;

	public function __construct( Post_Access $access, Admin_Assets $assets ) {
		$this->access = $access;
		$this->assets = $assets;
	}

	public static function url( int $post_id ): string {
		return admin_url( 'admin.php?page=' . self::SLUG . "&post=$post_id" );
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_page' ) );
	}

	public function add_page(): void {
		$title = __( 'Ledger', 'honest-headlines' );
		$hook  = add_submenu_page( Queue_Page::SLUG, $title, $title, Capabilities::FACT_CHECK, self::SLUG, array( $this, 'render' ) );
		if ( $hook ) {
			add_action( "load-$hook", array( $this, 'load' ) );
			// It needs a post, so it has no place in the menu. By now WordPress has read its title and capability from there.
			add_action( 'admin_head', static fn () => remove_submenu_page( Queue_Page::SLUG, self::SLUG ) );
		}
	}

	public function load(): void {
		$this->post_id = is_scalar( $_GET['post'] ?? null ) ? absint( $_GET['post'] ) : 0;
		$allowed       = $this->access->check( $this->post_id );
		if ( is_wp_error( $allowed ) ) {
			wp_die( esc_html( $allowed->get_error_message() ), '', array( 'response' => 403 ) );
		}
		add_filter( 'submenu_file', static fn (): string => Queue_Page::SLUG );
		$this->assets->enqueue_script( 'ledger' );
		$this->assets->enqueue_style( 'ledger', array( 'wp-components' ) );
	}

	public function render(): void {
		printf(
			'<div class="wrap"><h1 class="wp-heading-inline">%s</h1> <a class="page-title-action" href="%s">%s</a> <a class="page-title-action" href="%s">%s</a><hr class="wp-header-end">',
			esc_html__( 'Ledger', 'honest-headlines' ),
			esc_url( (string) get_edit_post_link( $this->post_id, 'raw' ) ),
			esc_html__( 'Edit the post', 'honest-headlines' ),
			esc_url( Trail_Page::url( $this->post_id ) ),
			esc_html__( 'Its record', 'honest-headlines' )
		);
		/** Documented in docs/hooks.md. */
		do_action( 'honest_headlines_ledger_header', $this->post_id );
		$config = array(
			'postId'        => $this->post_id,
			'longestNote'   => Sign_Off::LONGEST_NOTE,
			'largestUpload' => Source_Reader::largest_upload(),
			'tooLarge'      => Source_Reader::size_limit_text(),
		);
		printf(
			'<div id="honest-headlines-ledger" data-config="%s"><p>%s</p></div></div>',
			esc_attr( wp_json_encode( $config ) ),
			esc_html__( 'The ledger needs JavaScript.', 'honest-headlines' )
		);
	}
}
