<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

/** A scripted server on a loopback port of its own. */
final class Stand_In {
	/** A part of an answer: fall silent until resume() is called. */
	public const PAUSE = array( 'probe' => false );
	/** The same, but watching for the caller to hang up. */
	public const WATCH = array( 'probe' => true );

	private const IMITATION   = array( 'imitate' => true );
	private const MODEL_PAUSE = array( 'model' => true ) + self::WATCH;

	public string $url;
	private string $folder;
	private $process;
	private array $pipes = array();

	public function __construct() {
		$this->folder = sys_get_temp_dir() . '/honest-headlines-' . bin2hex( random_bytes( 8 ) );
		mkdir( $this->folder );
		touch( "$this->folder/requests" );
		$this->process = proc_open(
			array( PHP_BINARY, '-q', '-S', '127.0.0.1:0', __DIR__ . '/stand-in-router.php' ),
			array( 2 => array( 'pipe', 'w' ) ),
			$this->pipes,
			null,
			array( 'STAND_IN_FOLDER' => $this->folder ) + getenv()
		);
		preg_match( '#http://127\.0\.0\.1:\d+#', fgets( $this->pipes[2] ), $match );
		$this->url = $match[0];
	}

	public function answer( string $route, array $parts, int $status = 200, array $headers = array() ): void {
		file_put_contents( "$this->folder/$route.json", json_encode( compact( 'parts', 'status', 'headers' ) ) );
	}

	public function answer_json( string $route, array $data, int $status = 200 ): void {
		$this->answer( $route, array( json_encode( $data ) ), $status );
	}

	/**
	 * From now on, checks are judged by the rules of Imitation.
	 *
	 * @param bool $is_model_slow Anything but a check of the numbers alone then waits for resume().
	 */
	public function imitate( bool $is_model_slow = false ): void {
		$this->answer( 'check', $is_model_slow ? array( self::MODEL_PAUSE, self::IMITATION ) : array( self::IMITATION ) );
	}

	public function resume(): void {
		touch( "$this->folder/resume" );
	}

	public function requests(): array {
		return array_map( fn ( $line ) => json_decode( $line, true ), file( "$this->folder/requests" ) );
	}

	public function sees_hang_up(): bool {
		for ( $tries = 0; $tries < 600 && ! file_exists( "$this->folder/hung-up" ); $tries++ ) {
			usleep( 100000 );
		}
		return file_exists( "$this->folder/hung-up" );
	}

	public function stop(): void {
		if ( is_resource( $this->process ) ) {
			proc_terminate( $this->process );
			proc_close( $this->process );
			array_map( 'unlink', glob( "$this->folder/*" ) );
			rmdir( $this->folder );
		}
	}
}
