<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Review;
use WP_List_Table;

/** The queue as one of WordPress's own lists. The overrides take untyped arguments, because their parent does. */
final class Queue_Table extends WP_List_Table {
	public const NONCE = 'bulk-honest-headlines-posts';

	private Queue_Query $query;
	private Queue_Filter $filter;

	/** @var array<string, int> */
	private array $counts = array();

	public function __construct( Queue_Query $query, Queue_Filter $filter ) {
		parent::__construct( array( 'plural' => 'honest-headlines-posts' ) );
		$this->query  = $query;
		$this->filter = $filter;
	}

	public function prepare_items(): void {
		$this->counts = $this->query->counts( $this->filter );
		$per_page     = $this->get_items_per_page( Queue_Page::PER_PAGE );
		$this->set_pagination_args(
			array(
				'total_items' => $this->counts[ $this->filter->view ],
				'per_page'    => $per_page,
			)
		);
		$rows = $this->counts[ $this->filter->view ] ? $this->query->rows( $this->filter, ( $this->get_pagenum() - 1 ) * $per_page, $per_page ) : array();
		$ids  = array_map( 'intval', array_column( $rows, 'post_id' ) );
		_prime_post_caches( $ids, true, false );
		$findings = $this->query->findings( $ids );
		// Another plugin may keep a post from this user, by a rule that no query can know.
		$rows        = array_filter( $rows, static fn ( array $row ): bool => current_user_can( 'edit_post', (int) $row['post_id'] ) );
		$this->items = array_map( static fn ( array $row ): Queue_Row => new Queue_Row( $row, $findings[ (int) $row['post_id'] ] ?? array() ), $rows );
	}

	/** @return array<string, string> */
	public function get_columns(): array {
		return array(
			'cb'       => '<input type="checkbox" />',
			'title'    => esc_html__( 'Headline', 'honest-headlines' ),
			'findings' => esc_html__( 'Findings', 'honest-headlines' ),
			'author'   => esc_html__( 'Author', 'honest-headlines' ),
			'section'  => esc_html__( 'Section', 'honest-headlines' ),
			'checker'  => esc_html__( 'Checker', 'honest-headlines' ),
			'date'     => esc_html__( 'Date', 'honest-headlines' ),
		);
	}

	public function no_items(): void {
		echo Queue_Filter::OPEN === $this->filter->view && ! $this->filter->narrowing()
			? esc_html__( 'No post has open findings. Posts are checked when they are saved; the archive audit checks older ones.', 'honest-headlines' )
			: esc_html__( 'No posts found.', 'honest-headlines' );
	}

	/** @return array<string, array<int, bool|string>> */
	protected function get_sortable_columns(): array {
		return array(
			'findings' => array( 'findings', true ),
			'date'     => array( 'date', true, '', '', 'desc' ),
		);
	}

	/** @return array<string, string> */
	protected function get_views(): array {
		$labels = array(
			Queue_Filter::OPEN     => __( 'Open findings', 'honest-headlines' ),
			Queue_Filter::MINE     => __( 'Assigned to me', 'honest-headlines' ),
			Queue_Filter::ASSIGNED => __( 'Assigned', 'honest-headlines' ),
			Review::WAITING        => Status::label( Review::WAITING, 0 ),
			Review::UNCHECKED      => Status::label( Review::UNCHECKED, 0 ),
			Review::CLEAR          => Status::label( Review::CLEAR, 0 ),
		);
		$links  = array();
		foreach ( $labels as $view => $label ) {
			$links[ "view-$view" ] = array(
				'url'     => Queue_Page::url( compact( 'view' ) + $this->filter->narrowing() ),
				'label'   => sprintf( '%s <span class="count">(%s)</span>', esc_html( $label ), number_format_i18n( $this->counts[ $view ] ) ),
				'current' => $view === $this->filter->view,
			);
		}
		return $this->get_views_links( $links );
	}

	/** @return array<string, string|array<string, string>> */
	protected function get_bulk_actions(): array {
		$checkers = array();
		foreach ( Handover::checkers() as $id => $name ) {
			$checkers[ Handover_Requests::ASSIGN . $id ] = esc_html( $name );
		}
		return array(
			__( 'Assign to', 'honest-headlines' ) => $checkers,
			Handover_Requests::ASSIGN . '0'       => esc_html__( 'Unassign', 'honest-headlines' ),
			Handover_Requests::SEND_BACK          => esc_html__( 'Send back to the writer', 'honest-headlines' ),
		);
	}

	/** @param string $which */
	protected function extra_tablenav( $which ): void {
		if ( 'top' === $which ) {
			Queue_Controls::render( $this->filter, $this->query->authors() );
		}
	}

	/** @param Queue_Row $item */
	protected function column_cb( $item ): string {
		return $item->checkbox();
	}

	/**
	 * @param Queue_Row $item
	 * @param string    $column_name
	 */
	protected function column_default( $item, $column_name ): string {
		return $item->cell( $column_name ) . ( 'title' === $column_name ? $this->row_actions( $item->actions() ) : '' );
	}

	/**
	 * The row's actions come with the button that opens it on a small screen.
	 *
	 * @param Queue_Row $item
	 * @param string    $column_name
	 * @param string    $primary
	 */
	protected function handle_row_actions( $item, $column_name, $primary ): string {
		return '';
	}
}
