<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Manuscript;
use WP_Error;

/** Offers `check` and `suggest` through the Abilities API. Before WordPress 6.9 its hooks never fire. */
final class Abilities {
	private const CATEGORY = 'honest-headlines';

	private Server_Client $client;
	private Post_Access $access;

	public function __construct( Server_Client $client, Post_Access $access ) {
		$this->client = $client;
		$this->access = $access;
	}

	public function register(): void {
		add_action( 'wp_abilities_api_categories_init', array( $this, 'add_category' ) );
		add_action( 'wp_abilities_api_init', array( $this, 'add_abilities' ) );
	}

	public function add_category(): void {
		wp_register_ability_category(
			self::CATEGORY,
			array(
				'label'       => __( 'Honest Headlines', 'honest-headlines' ),
				'description' => __( 'Checks and suggests headlines.', 'honest-headlines' ),
			)
		);
	}

	public function add_abilities(): void {
		$this->add(
			'check',
			__( 'Check a headline', 'honest-headlines' ),
			__( 'Checks whether an article supports a headline and its numbers, and gives the evidence. It changes nothing.', 'honest-headlines' ),
			array(
				'headline' => self::field( 'string', __( 'The headline, in plain text. By default, the saved post’s.', 'honest-headlines' ) ),
				'only'     => self::field( 'string', __( 'Rest the verdict on the numbers alone.', 'honest-headlines' ) ) + array( 'enum' => array( 'numbers' ) ),
			),
			array(
				'verdict' => array( 'type' => 'string' ),
				'numbers' => array( 'type' => 'array' ),
			)
		);
		$this->add(
			'suggest',
			__( 'Suggest headlines', 'honest-headlines' ),
			__( 'Suggests headlines that the article supports, best first. It changes nothing.', 'honest-headlines' ),
			array(
				'headline'  => self::field( 'string', __( 'A headline to rework.', 'honest-headlines' ) ),
				'count'     => self::field( 'integer', __( 'How many to suggest, from 1 to 20.', 'honest-headlines' ) ),
				'styles'    => self::field( 'array', __( 'Any of plain, number and teaser.', 'honest-headlines' ) ) + array( 'items' => array( 'type' => 'string' ) ),
				'maxLength' => self::field( 'integer', __( 'The longest headline wanted, in characters.', 'honest-headlines' ) ),
				'case'      => self::field( 'string', __( 'How English headlines are capitalised. By default, as the site does.', 'honest-headlines' ) ) + array( 'enum' => array( 'sentence', 'title', 'capitals' ) ),
			),
			array( 'suggestions' => array( 'type' => 'array' ) )
		);
	}

	/**
	 * @param array<string, array<string, mixed>> $inputs
	 * @param array<string, array<string, mixed>> $outputs
	 */
	private function add( string $route, string $label, string $description, array $inputs, array $outputs ): void {
		$body = array( 'body' => self::field( 'string', __( 'The article, in plain text, which offsets point into. By default, the saved post’s, and the answer then includes it.', 'honest-headlines' ) ) );
		wp_register_ability(
			self::CATEGORY . "/$route",
			compact( 'label', 'description' ) + array(
				'category'            => self::CATEGORY,
				'input_schema'        => array(
					'type'       => 'object',
					'properties' => array( 'post_id' => self::field( 'integer', __( 'A post that the user may edit.', 'honest-headlines' ) ) + array( 'minimum' => 1 ) ) + $body + $inputs,
					'required'   => array( 'post_id' ),
				),
				'output_schema'       => array(
					'type'       => 'object',
					'properties' => $outputs + $body,
				),
				'permission_callback' => fn ( $input ): bool => true === $this->access->check( (int) ( ( (array) $input )['post_id'] ?? 0 ) ),
				'execute_callback'    => fn ( $input ) => $this->run( $route, (array) $input ),
				'meta'                => array(
					'show_in_rest' => true,
					// Not "readonly", which WordPress serves only by GET: a draft would travel in the address, and end up in logs.
					'annotations'  => array(
						'destructive' => false,
						'idempotent'  => true,
					),
				),
			)
		);
	}

	/**
	 * @param array<string, mixed> $input
	 * @return array<string, mixed>|WP_Error
	 */
	private function run( string $route, array $input ) {
		$saved = new Copy( Manuscript::of( get_post( (int) $input['post_id'] ) ) );
		$read  = isset( $input['body'] ) ? array() : array( 'body' => $saved->body );
		unset( $input['post_id'] );
		$input += $read ? $read + array( 'asides' => $saved->asides ) : array();
		$input += 'check' === $route ? array( 'headline' => $saved->headline ) : array();
		$answer = $this->client->$route( (string) wp_json_encode( $input ) );
		return is_wp_error( $answer ) ? $answer : $answer + $read;
	}

	/** @return array{type: string, description: string} */
	private static function field( string $type, string $description ): array {
		return compact( 'type', 'description' );
	}
}
