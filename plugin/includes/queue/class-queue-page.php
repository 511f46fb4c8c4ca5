<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Capabilities;

/** The desk's menu, and its first screen. */
final class Queue_Page {
	public const SLUG     = 'honest-headlines-queue';
	public const PER_PAGE = '_honest_headlines_queue_per_page';

	private Queue_Query $query;
	private Handover_Requests $requests;
	private Queue_Filter $filter;
	private Queue_Table $table;

	public function __construct( Queue_Query $query, Handover_Requests $requests ) {
		$this->query    = $query;
		$this->requests = $requests;
	}

	/** @param array<string, int|string> $arguments */
	public static function url( array $arguments = array() ): string {
		return admin_url( 'admin.php?' . http_build_query( array( 'page' => self::SLUG ) + $arguments ) );
	}

	public function register(): void {
		// Early, so that the menu is there for the screens that hang under it.
		add_action( 'admin_menu', array( $this, 'add_menu' ), 9 );
		add_filter( 'set_screen_option_' . self::PER_PAGE, static fn ( $kept, $option, $value ): int => max( 1, min( 999, (int) $value ) ), 10, 3 );
	}

	public function add_menu(): void {
		$title = __( 'Fact-check queue', 'honest-headlines' );
		$hook  = add_menu_page( $title, __( 'Fact-check', 'honest-headlines' ), Capabilities::FACT_CHECK, self::SLUG, array( $this, 'render' ), 'dashicons-clipboard', 6 );
		add_submenu_page( self::SLUG, $title, __( 'Queue', 'honest-headlines' ), Capabilities::FACT_CHECK, self::SLUG );
		add_action( "load-$hook", array( $this, 'load' ) );
	}

	public function load(): void {
		$this->requests->handle_bulk_action();
		add_screen_option( 'per_page', array( 'option' => self::PER_PAGE ) );
		$this->filter = new Queue_Filter( wp_unslash( $_GET ) );
		$this->table  = new Queue_Table( $this->query, $this->filter );
		$this->table->prepare_items();
	}

	public function render(): void {
		printf( '<div class="wrap honest-headlines-queue"><h1 class="wp-heading-inline">%s</h1><hr class="wp-header-end">', esc_html( get_admin_page_title() ) );
		$this->table->views();
		printf( '<form method="get"><input type="hidden" name="page" value="%s" /><input type="hidden" name="view" value="%s" />', self::SLUG, esc_attr( $this->filter->view ) );
		$this->table->search_box( __( 'Search headlines', 'honest-headlines' ), 'honest-headlines' );
		$this->table->display();
		echo '</form></div>';
	}
}
