<?php

declare( strict_types=1 );

namespace HonestHeadlines\Desk;

/** What the server answered about one text. */
final class Verdict {
	/** Only a change to the text can cure these. */
	public const TEXT_FAULTS = array( 'too_large', 'invalid_input' );

	public string $hash;

	/** @var array<string, array<string, mixed>> By the name of the request. */
	public array $answers;

	/** Why a part of the check did not run, as an error code without its prefix. Empty when all did. */
	public string $gap;

	/** How many seconds a busy or stopping server asked to be left alone. It is not stored. */
	public int $retry_after = 0;

	/** @param array<string, array<string, mixed>> $answers */
	public function __construct( string $hash, array $answers, string $gap ) {
		$this->hash    = $hash;
		$this->answers = $answers;
		$this->gap     = $gap;
	}

	/** Whether asking again would tell nothing new. */
	public function is_final(): bool {
		return in_array( $this->gap, array_merge( array( '', 'unsupported_language' ), self::TEXT_FAULTS ), true );
	}

	/** The house model that judged the text, or "default". Null for a verdict from before models had names. */
	public function model(): ?string {
		return current( array_filter( array_column( $this->answers, 'model' ), 'is_string' ) ) ?: null;
	}

	public static function explain_gap( string $gap ): string {
		$reasons = array(
			'not_configured'       => __( 'The plugin is not connected to its server.', 'honest-headlines' ),
			'unreachable'          => __( 'The server could not be reached.', 'honest-headlines' ),
			'timeout'              => __( 'The server did not answer in time.', 'honest-headlines' ),
			'busy'                 => __( 'The server was busy.', 'honest-headlines' ),
			'shutting_down'        => __( 'The server was shutting down.', 'honest-headlines' ),
			'forbidden'            => __( 'The server does not answer to the address that this site uses.', 'honest-headlines' ),
			'bad_token'            => __( 'The server refused the token.', 'honest-headlines' ),
			'models_not_ready'     => __( 'The server’s models were not ready.', 'honest-headlines' ),
			'unsupported_language' => __( 'The text is not in English or Chinese.', 'honest-headlines' ),
			'too_large'            => __( 'The headline, excerpt or body is too long to check.', 'honest-headlines' ),
			'invalid_input'        => __( 'The server could not read the text.', 'honest-headlines' ),
		);
		return $reasons[ $gap ] ?? __( 'The server had a fault.', 'honest-headlines' );
	}
}
