<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

use WP_Post;

/** A post's words as WordPress stores them, or as a save would leave them. */
final class Manuscript {
	/** 0 for a post that is not yet stored. */
	public int $post_id;
	public string $title;
	public string $content;
	public string $excerpt;

	/** @var array<string, string> Post meta that differs from what is stored. */
	public array $meta;

	/** @param array<string, string> $meta */
	public function __construct( int $post_id, string $title, string $content, string $excerpt, array $meta = array() ) {
		$this->post_id = $post_id;
		$this->title   = $title;
		$this->content = $content;
		$this->excerpt = $excerpt;
		$this->meta    = $meta;
	}

	public static function of( WP_Post $post ): self {
		return new self( $post->ID, $post->post_title, $post->post_content, $post->post_excerpt );
	}

	/** @return array<string, string> */
	public function columns(): array {
		return array(
			'post_title'   => $this->title,
			'post_content' => $this->content,
			'post_excerpt' => $this->excerpt,
		);
	}

	/** A key can have several rows, and deleting the first shows the next, so all are read. */
	public function meta_value( string $key ): string {
		$rows = $this->post_id && $key ? (array) get_post_meta( $this->post_id, $key ) : array();
		return $this->meta[ $key ] ?? implode( ' ', array_unique( array_filter( $rows, 'is_scalar' ) ) );
	}
}
