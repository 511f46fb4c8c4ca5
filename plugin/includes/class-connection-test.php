<?php

declare( strict_types=1 );

namespace HonestHeadlines;

use WP_Error;

/** Shows whether the saved settings work. */
final class Connection_Test {
	private const PROVIDERS = array(
		'cuda'   => 'CUDA',
		'dml'    => 'DirectML',
		'coreml' => 'Core ML',
		'webgpu' => 'WebGPU',
		'cpu'    => 'CPU',
	);

	private Server_Client $client;

	public function __construct( Server_Client $client ) {
		$this->client = $client;
	}

	public function render(): void {
		$health = $this->health_if_token_works();
		if ( is_wp_error( $health ) ) {
			$this->notice( 'error', $health->get_error_message() );
			return;
		}

		if ( 'ok' === $health['status'] ) {
			$this->notice( 'success', __( 'Connected. The server accepts the token, and its models are ready.', 'honest-headlines' ) );
		} elseif ( 'downloading' === $health['status'] ) {
			$this->notice( 'info', __( 'Connected. The server is still downloading its models; until then, only numbers are checked.', 'honest-headlines' ) );
		} else {
			$this->notice( 'warning', __( 'Connected, but a model has failed. Numbers are still checked. Fix the cause below, and restart the server.', 'honest-headlines' ) );
		}

		echo '<table class="widefat striped"><tbody>';
		$this->row( __( 'Server version', 'honest-headlines' ), $health['version'] );
		$this->row( __( 'Device', 'honest-headlines' ), self::PROVIDERS[ $health['device']['provider'] ] ?? $health['device']['provider'], $health['device']['reason'] );
		foreach ( $health['models'] as $model ) {
			/* translators: %s: the name of a model. */
			$this->row( sprintf( __( 'Model: %s', 'honest-headlines' ), $model['name'] ), $this->state_of( $model ), $model['error'] ?? '' );
		}
		if ( isset( $health['endpoint'] ) ) {
			$this->row( __( 'Larger generator', 'honest-headlines' ), $health['endpoint']['model'], $health['endpoint']['error'] ?? '' );
		}
		echo '</tbody></table>';
	}

	/**
	 * Health needs no token, so a check that needs no model proves it.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	public function health_if_token_works() {
		$health = $this->client->health();
		if ( is_wp_error( $health ) ) {
			return $health;
		}
		$check = $this->client->check( '{"headline":"3 boats sail","body":"On Monday 3 boats sailed from the harbor.","only":"numbers"}' );
		return is_wp_error( $check ) ? $check : $health;
	}

	/** @param array<string, mixed> $model */
	private function state_of( array $model ): string {
		$labels = array(
			'waiting'     => __( 'Waiting to download', 'honest-headlines' ),
			/* translators: %d: a percentage. */
			'downloading' => sprintf( __( 'Downloading (%d%%)', 'honest-headlines' ), floor( 100 * ( $model['progress'] ?? 0 ) ) ),
			'cached'      => __( 'Ready; loads on first use', 'honest-headlines' ),
			'loaded'      => __( 'Loaded', 'honest-headlines' ),
			'failed'      => __( 'Failed', 'honest-headlines' ),
		);
		return $labels[ $model['state'] ] ?? $model['state'];
	}

	private function notice( string $type, string $message ): void {
		wp_admin_notice(
			esc_html( $message ),
			array(
				'type'               => $type,
				'additional_classes' => array( 'inline' ),
			)
		);
	}

	private function row( string $label, string $value, string $detail = '' ): void {
		printf(
			'<tr><th scope="row" style="width: 12rem; vertical-align: baseline">%s</th><td style="vertical-align: baseline">%s%s</td></tr>',
			esc_html( $label ),
			esc_html( $value ),
			'' === $detail ? '' : '<p class="description">' . esc_html( $detail ) . '</p>'
		);
	}
}
