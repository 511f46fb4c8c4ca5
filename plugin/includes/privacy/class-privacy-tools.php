<?php

declare( strict_types=1 );

namespace HonestHeadlines\Privacy;

use RuntimeException;
use WP_Error;

/** The desk's part in Tools > Export Personal Data and Erase Personal Data. */
final class Privacy_Tools {
	private const PAGE = 200;

	public function register(): void {
		foreach ( array(
			'exporter' => 'export',
			'eraser'   => 'erase',
		) as $tool => $method ) {
			add_filter(
				"wp_privacy_personal_data_{$tool}s",
				fn ( array $tools ): array => $tools + array(
					'honest-headlines' => array(
						"{$tool}_friendly_name" => __( 'Honest Headlines', 'honest-headlines' ),
						'callback'              => array( $this, $method ),
					),
				)
			);
		}
	}

	/** @return array{data: array<int, array<string, mixed>>, done: bool} */
	public function export( string $email, int $page = 1 ): array {
		$user   = get_user_by( 'email', $email );
		$offset = ( $page - 1 ) * self::PAGE;
		$places = $user ? ( new Traces( $user->ID ) )->read( $offset, self::PAGE ) : array();
		$data   = array();
		foreach ( $places as $place => $rows ) {
			foreach ( $rows as $index => $row ) {
				$data[] = array(
					'group_id'    => "honest-headlines-$place",
					'group_label' => self::groups()[ $place ],
					'item_id'     => "honest-headlines-$place-" . ( $offset + $index ),
					'data'        => self::fields_of( $row ),
				);
			}
		}
		return compact( 'data' ) + array( 'done' => ! in_array( self::PAGE, array_map( 'count', $places ), true ) );
	}

	/** @return array{items_removed: bool, items_retained: bool, messages: string[], done: bool}|WP_Error */
	public function erase( string $email ) {
		$user = get_user_by( 'email', $email );
		try {
			$erased = $user ? ( new Traces( $user->ID ) )->erase( self::PAGE ) : null;
		} catch ( RuntimeException $fault ) {
			return new WP_Error( 'honest_headlines_not_saved', $fault->getMessage() );
		}
		return array(
			'items_removed'  => ! empty( $erased['removed'] ),
			'items_retained' => ! empty( $erased['kept'] ),
			'messages'       => empty( $erased['kept'] ) ? array() : array( __( 'The fact-check record keeps its events, and posts keep their decisions, notes, sources and held edits. None of them is linked to this person any more.', 'honest-headlines' ) ),
			'done'           => $erased['done'] ?? true,
		);
	}

	/** @return array<string, string> */
	private static function groups(): array {
		return array(
			'trail'       => __( 'Fact-check record', 'honest-headlines' ),
			'mentions'    => __( 'Past fact-check assignments', 'honest-headlines' ),
			'assignments' => __( 'Current fact-check assignments', 'honest-headlines' ),
			'decisions'   => __( 'Fact-check decisions', 'honest-headlines' ),
			'held_edits'  => __( 'Edits held for a fact check', 'honest-headlines' ),
			'sources'     => __( 'Sources added for a fact check', 'honest-headlines' ),
			'suggestions' => __( 'Suggested headlines, used or passed over', 'honest-headlines' ),
			'dismissals'  => __( 'Dismissed findings', 'honest-headlines' ),
		);
	}

	/**
	 * @param array<string, int|string> $row
	 * @return array<int, array{name: string, value: string}>
	 */
	private static function fields_of( array $row ): array {
		$names  = array(
			'post_id'    => __( 'Post ID', 'honest-headlines' ),
			'event'      => __( 'Event', 'honest-headlines' ),
			'decision'   => __( 'Decision', 'honest-headlines' ),
			'subject'    => __( 'Subject', 'honest-headlines' ),
			'note'       => __( 'Note', 'honest-headlines' ),
			'name'       => __( 'Name', 'honest-headlines' ),
			'headline'   => __( 'Headline', 'honest-headlines' ),
			'outcome'    => __( 'Outcome', 'honest-headlines' ),
			'manuscript' => __( 'Text', 'honest-headlines' ),
		);
		$fields = array();
		foreach ( array_filter( $row, 'strlen' ) as $column => $value ) {
			$name  = str_ends_with( $column, '_at' ) ? __( 'Time (UTC)', 'honest-headlines' ) : $names[ $column ] ?? null;
			$value = 'manuscript' === $column ? implode( "\n", array_filter( (array) json_decode( $value, true ), 'is_string' ) ) : (string) $value;
			if ( $name ) {
				// WordPress prints a value as HTML.
				$fields[] = compact( 'name' ) + array( 'value' => htmlspecialchars( $value, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
			}
		}
		return $fields;
	}
}
