<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Reading;
use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Explanations;
use HonestHeadlines\Ledger\Ledger_Page;
use WP_Post;

/** One post's cells in the queue, as HTML. */
final class Queue_Row {
	private const FINDINGS_SHOWN = 3;

	private WP_Post $post;

	/** @var array<string, string|null> */
	private array $review;

	/** @var array<int, array<string, string>> */
	private array $findings;

	/**
	 * @param array<string, string|null>        $review
	 * @param array<int, array<string, string>> $findings
	 */
	public function __construct( array $review, array $findings ) {
		$this->post     = get_post( (int) $review['post_id'] );
		$this->review   = $review;
		$this->findings = $findings;
	}

	public function checkbox(): string {
		return sprintf(
			'<input type="checkbox" name="posts[]" value="%1$d" id="cb-select-%1$d" /><label for="cb-select-%1$d"><span class="screen-reader-text">%2$s</span></label>',
			$this->post->ID,
			/* translators: %s: a headline. */
			Status::escape( sprintf( __( 'Select %s', 'honest-headlines' ), $this->headline() ) )
		);
	}

	public function cell( string $column ): string {
		$cells = array(
			'title'    => fn (): string => $this->title(),
			'findings' => fn (): string => $this->findings(),
			'author'   => fn (): string => self::name_of( (int) $this->post->post_author ),
			'section'  => fn (): string => esc_html( implode( wp_get_list_item_separator(), array_column( get_the_terms( $this->post, Sections::taxonomy() ) ?: array(), 'name' ) ) ),
			'checker'  => fn (): string => self::name_of( (int) $this->review['checker'] ),
			'date'     => fn (): string => esc_html( get_the_date( '', $this->post ) ) . '<br />' . esc_html( get_the_time( '', $this->post ) ),
		);
		return ( isset( $cells[ $column ] ) ? $cells[ $column ]() : '' ) ?: '<span aria-hidden="true">&#8212;</span>';
	}

	/** @return array<string, string> */
	public function actions(): array {
		$actions = array(
			'ledger' => self::link( Ledger_Page::url( $this->post->ID ), __( 'Open ledger', 'honest-headlines' ) ),
			'edit'   => self::link( (string) get_edit_post_link( $this->post ), __( 'Edit', 'honest-headlines' ) ),
		);
		if ( get_current_user_id() !== (int) $this->review['checker'] ) {
			$actions['take'] = self::link( Handover_Requests::url_to_take( $this->post->ID ), __( 'Assign to me', 'honest-headlines' ) );
		}
		return $actions;
	}

	private function headline(): string {
		$headline = Reading::text_of( $this->post->post_title );
		return '' === $headline ? __( '(no title)', 'honest-headlines' ) : $headline;
	}

	private function title(): string {
		$status = Queue_Filter::statuses()[ $this->post->post_status ] ?? $this->post->post_status;
		return sprintf(
			'<strong><a class="row-title" href="%s">%s</a> &mdash; <span class="post-state">%s</span></strong>',
			esc_url( Ledger_Page::url( $this->post->ID ) ),
			Status::escape( $this->headline() ),
			esc_html( $status )
		);
	}

	private function findings(): string {
		$lines = array_map( array( self::class, 'line_of' ), array_slice( $this->findings, 0, self::FINDINGS_SHOWN ) );
		$more  = count( $this->findings ) - count( $lines );
		if ( $more ) {
			/* translators: %d: a number of findings. */
			$lines[] = sprintf( _n( 'and %d more', 'and %d more', $more, 'honest-headlines' ), $more );
		}
		return Status::html( $this->review ) . implode( '', array_map( static fn ( string $line ): string => '<span class="honest-headlines-detail">' . Status::escape( $line ) . '</span>', $lines ) );
	}

	/** @param array<string, string> $finding */
	private static function line_of( array $finding ): string {
		if ( ! in_array( $finding['kind'], array( Kinds::NUMBER, Kinds::BODY_NUMBER ), true ) ) {
			$kind = Kinds::labels()[ $finding['kind'] ] ?? $finding['kind'];
			return 'headline' === $finding['field'] ? $kind : "$kind (" . Copy::label( $finding['field'] ) . ')';
		}
		$explanation = $finding['is_wrong'] ? __( 'A checker marked it wrong.', 'honest-headlines' ) : Explanations::translate( $finding['explanation'] );
		/* translators: 1: a part of a post, such as "Headline". 2: words quoted from it. 3: what is wrong with them. */
		return sprintf( __( '%1$s, “%2$s”: %3$s', 'honest-headlines' ), Copy::label( $finding['field'] ), $finding['quote'], $explanation );
	}

	private static function name_of( int $user_id ): string {
		return esc_html( get_userdata( $user_id )->display_name ?? '' );
	}

	private static function link( string $url, string $label ): string {
		return sprintf( '<a href="%s">%s</a>', esc_url( $url ), esc_html( $label ) );
	}
}
