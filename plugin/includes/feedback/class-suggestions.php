<?php

declare( strict_types=1 );

namespace HonestHeadlines\Feedback;

use HonestHeadlines\Storage\Table;

/** The suggestions that a post was offered, and which of them an editor used. */
final class Suggestions {
	public const PASSED_OVER = 'passed_over';
	public const APPLIED     = 'applied';
	/** The editor's own title, which a suggestion took the place of. */
	public const REPLACED = 'replaced';

	/** For one post. The server takes no more in a row of feedback. */
	public const MOST = 200;

	public Table $table;

	public function __construct() {
		$this->table = new Table( 'suggestions' );
	}

	public function create_table(): void {
		$this->table->create(
			'post_id bigint(20) unsigned NOT NULL,
			headline_key char(32) NOT NULL,
			headline text NOT NULL,
			outcome varchar(20) NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			recorded_at datetime NOT NULL,
			PRIMARY KEY (post_id, headline_key),
			KEY user_id (user_id)'
		);
	}

	/** @param string[] $headlines Those that are known already keep their outcome. */
	public function add( int $post_id, array $headlines, string $outcome ): void {
		$known = array_column( $this->of( $post_id ), 'headline' );
		foreach ( array_slice( array_unique( array_diff( $headlines, $known ) ), 0, max( 0, self::MOST - count( $known ) ) ) as $headline ) {
			$this->store( 'INSERT IGNORE', $post_id, $headline, $outcome );
		}
	}

	/** A post has one title, so the suggestion that was applied before is now passed over. */
	public function apply( int $post_id, string $headline ): void {
		if ( count( $this->of( $post_id ) ) > self::MOST ) {
			$this->table->write( 'DELETE FROM %i WHERE post_id = %d AND outcome = %s', $post_id, self::APPLIED );
		}
		$this->table->write( 'UPDATE %i SET outcome = %s WHERE post_id = %d AND outcome = %s', self::PASSED_OVER, $post_id, self::APPLIED );
		$this->store( 'REPLACE', $post_id, $headline, self::APPLIED );
	}

	/** @return array<int, array{headline: string, outcome: string}> */
	public function of( int $post_id ): array {
		return $this->table->read( 'SELECT headline, outcome FROM %i WHERE post_id = %d ORDER BY recorded_at, headline_key', $post_id );
	}

	public function forget( int $post_id ): void {
		$this->table->write( 'DELETE FROM %i WHERE post_id = %d', $post_id );
	}

	private function store( string $verb, int $post_id, string $headline, string $outcome ): void {
		$this->table->write(
			"$verb INTO %i ( post_id, headline_key, headline, outcome, user_id, recorded_at ) VALUES ( %d, %s, %s, %s, %d, %s )",
			$post_id,
			md5( $headline ),
			$headline,
			$outcome,
			get_current_user_id(),
			current_time( 'mysql', true )
		);
	}
}
