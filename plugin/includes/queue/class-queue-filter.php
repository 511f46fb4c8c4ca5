<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Desk\Review;

/** What the address asks of the queue. A value that makes no sense is left out. */
final class Queue_Filter {
	public const OPEN     = 'open';
	public const MINE     = 'mine';
	public const ASSIGNED = 'assigned';
	public const VIEWS    = array( self::OPEN, self::MINE, self::ASSIGNED, Review::WAITING, Review::UNCHECKED, Review::CLEAR );

	public string $view;
	public string $status;
	public int $author;
	public int $section;
	public string $kind;
	public string $month;
	public string $search;
	public string $orderby;
	public string $order;

	/** @param array<string, mixed> $query Unslashed. */
	public function __construct( array $query ) {
		$text   = static fn ( string $name ): string => is_scalar( $query[ $name ] ?? null ) ? trim( wp_check_invalid_utf8( (string) $query[ $name ] ) ) : '';
		$one_of = static fn ( string $name, array $values ): string => in_array( $text( $name ), $values, true ) ? $text( $name ) : $values[0];

		$this->view    = $one_of( 'view', self::VIEWS );
		$this->status  = $one_of( 'status', array( '', ...array_keys( self::statuses() ) ) );
		$this->author  = absint( $text( 'author' ) );
		$this->section = absint( $text( 'section' ) );
		$this->kind    = $one_of( 'kind', array( '', ...Kinds::ALL ) );
		$this->month   = preg_match( '/^[1-9]\d{3}-(0[1-9]|1[0-2])\z/', $text( 'month' ) ) ? $text( 'month' ) : '';
		$this->search  = $text( 's' );
		$this->orderby = $one_of( 'orderby', array( 'date', 'findings' ) );
		$this->order   = $one_of( 'order', array( 'desc', 'asc' ) );
	}

	/** @return array<string, string> Labels of the post statuses that are listed, a workflow plugin's too. */
	public static function statuses(): array {
		return array_column( get_post_stati( array( 'internal' => false ), 'objects' ), 'label', 'name' );
	}

	/** @return array<string, int|string> Those that narrow a view, as query arguments. */
	public function narrowing(): array {
		return array_filter(
			array(
				'status'  => $this->status,
				'author'  => $this->author,
				'section' => $this->section,
				'kind'    => $this->kind,
				'month'   => $this->month,
				's'       => $this->search,
			)
		);
	}
}
