<?php

declare( strict_types=1 );

namespace HonestHeadlines\Article;

/** The plain text that is judged. */
final class Copy {
	public int $post_id;
	public string $headline;
	public string $excerpt;
	public string $body;

	/** @var array<int, array{start: int, end: int}> */
	public array $asides;

	/** @var array<string, string> SEO and social titles, by field. */
	public array $titles;

	/** @var array<string, Text> */
	private array $texts = array();

	public function __construct( Manuscript $manuscript ) {
		$body           = Body::of( $manuscript->content );
		$this->post_id  = $manuscript->post_id;
		$this->headline = Reading::text_of( $manuscript->title );
		$this->excerpt  = Reading::text_of( $manuscript->excerpt );
		$this->body     = $body->text;
		$this->asides   = $body->asides;
		$this->titles   = Seo_Titles::of( $manuscript );
	}

	/** @return array<string, string> */
	public function fields(): array {
		return array(
			'headline' => $this->headline,
			'excerpt'  => $this->excerpt,
			'body'     => $this->body,
		) + $this->titles;
	}

	public function text( string $field ): Text {
		return $this->texts[ $field ] ??= new Text( $this->fields()[ $field ] ?? '' );
	}

	/** Of the words alone: a change of formatting keeps it. */
	public function hash(): string {
		return hash( 'sha256', json_encode( array( $this->fields(), $this->asides ), JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES ) );
	}

	public static function label( string $field ): string {
		$labels = array(
			'headline' => __( 'Headline', 'honest-headlines' ),
			'excerpt'  => __( 'Excerpt', 'honest-headlines' ),
			'body'     => __( 'Body', 'honest-headlines' ),
		);
		return $labels[ $field ] ?? Seo_Titles::label( $field );
	}
}
