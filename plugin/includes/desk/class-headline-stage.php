<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

use HonestHeadlines\Article\Copy;

/** Checks the headline, and each SEO or social title like it, against the body. */
final class Headline_Stage implements Stage {
	public function requests( Copy $copy ): array {
		if ( '' === $copy->body ) {
			return array();
		}
		$article = array(
			'body'   => $copy->body,
			'asides' => $copy->asides,
		);
		// The server wants a headline, and a post without one still has numbers.
		$inputs = array(
			'headline' => '' === $copy->headline ? array(
				'headline' => '-',
				'only'     => 'numbers',
			) : array( 'headline' => $copy->headline ),
		);

		$inputs['headline']['excerpt'] = $copy->excerpt;
		foreach ( array_unique( $copy->titles ) as $field => $title ) {
			$inputs[ $field ] = array( 'headline' => $title );
		}
		return array_map(
			static fn ( array $input ): array => array(
				'route' => 'check',
				'input' => $input + $article,
			),
			$inputs
		);
	}

	public function findings( Copy $copy, array $answers ): array {
		$findings = array();
		foreach ( array_unique( array( 'headline' => $copy->headline ) + $copy->titles ) as $field => $title ) {
			if ( '' === $copy->body && '' !== $title ) {
				$findings[] = Finding::about_headline( $copy, $field, Kinds::UNSUPPORTED, __( 'The article has no text to support it.', 'honest-headlines' ) );
			} elseif ( isset( $answers[ $field ] ) ) {
				array_push( $findings, ...self::numbers( $copy, $field, $answers[ $field ]['numbers'] ?? array() ), ...self::claims( $copy, $field, $answers[ $field ] ) );
			}
		}
		return array_merge(
			$findings,
			self::numbers( $copy, 'excerpt', $answers['headline']['excerptNumbers'] ?? array() ),
			self::numbers( $copy, 'body', $answers['headline']['bodyNumbers'] ?? array() )
		);
	}

	/**
	 * @param array<int, array<string, mixed>> $numbers
	 * @return Finding[]
	 */
	private static function numbers( Copy $copy, string $field, array $numbers ): array {
		return array_map( static fn ( array $number ): Finding => Finding::about_number( $copy, $field, $number ), $numbers );
	}

	/**
	 * Unlike the editor, this reports an unsupported claim beside a wrong number: settling the number must not pass the claim unseen.
	 *
	 * @param array<string, mixed> $check
	 * @return Finding[]
	 */
	private static function claims( Copy $copy, string $field, array $check ): array {
		$findings = array();
		if ( false === ( $check['faithfulness']['supported'] ?? null ) ) {
			$closest = array_map(
				static fn ( array $span ): string => $copy->text( 'body' )->slice( $span['start'], $span['end'] ),
				array_slice( $check['faithfulness']['evidence'] ?? array(), 0, 2 )
			);
			$reason  = $check['faithfulness']['reasons'][0] ?? array();
			$finding = Finding::about_headline( $copy, $field, Kinds::UNSUPPORTED, $reason['explanation'] ?? __( 'Not supported by the article.', 'honest-headlines' ), $closest );

			$finding->message = $reason['message'] ?? null;
			$findings[]       = $finding;
		}
		if ( array_key_exists( 'payoff', $check ) && null === $check['payoff'] ) {
			$findings[] = Finding::about_headline( $copy, $field, Kinds::TEASER, __( 'This teaser is bait: it raises a question that the article does not answer.', 'honest-headlines' ) );
		}
		return $findings;
	}
}
