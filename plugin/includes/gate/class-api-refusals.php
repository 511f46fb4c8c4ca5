<?php

declare( strict_types=1 );

namespace HonestHeadlines\Gate;

use IXR_Error;

/** WordPress takes a save that the gate has turned back for a success. This tells REST and XML-RPC clients otherwise. */
final class Api_Refusals {
	private const XML_RPC_WRITES = '/\.(?:(?:new|edit)(?:Post|Page)|publishPost|restoreRevision)$/';

	private Outcomes $outcomes;

	/** @var int[] For each REST request in progress, how many refusals came before it. */
	private array $marks = array();

	public function __construct( Outcomes $outcomes ) {
		$this->outcomes = $outcomes;
	}

	public function register(): void {
		add_filter( 'rest_request_before_callbacks', array( $this, 'mark' ) );
		add_filter( 'rest_request_after_callbacks', fn ( $response ) => $this->outcomes->refusals[ array_pop( $this->marks ) ?? PHP_INT_MAX ] ?? $response );
		add_filter( 'xmlrpc_methods', array( $this, 'wrap_writes' ), PHP_INT_MAX );
	}

	/**
	 * @param mixed $response
	 * @return mixed
	 */
	public function mark( $response ) {
		$this->marks[] = count( $this->outcomes->refusals );
		return $response;
	}

	/**
	 * @param array<string, string|callable> $methods
	 * @return array<string, string|callable>
	 */
	public function wrap_writes( array $methods ): array {
		foreach ( preg_grep( self::XML_RPC_WRITES, array_keys( $methods ) ) as $name ) {
			$method = $methods[ $name ];
			// The server takes a function's name or an array, and no closure.
			$methods[ $name ] = array( fn ( $args ) => $this->call( $method, $args ), '__invoke' );
		}
		return $methods;
	}

	/**
	 * @param string|callable $method
	 * @param mixed           $args
	 * @return mixed
	 */
	private function call( $method, $args ) {
		$mark    = count( $this->outcomes->refusals );
		$is_own  = is_string( $method ) && 0 === strpos( $method, 'this:' );
		$result  = call_user_func( $is_own ? array( $GLOBALS['wp_xmlrpc_server'], substr( $method, strlen( 'this:' ) ) ) : $method, $args );
		$refusal = $this->outcomes->refusals[ $mark ] ?? null;
		return $refusal ? new IXR_Error( 409, $refusal->get_error_message() . ' ' . Gate_Page::url( $refusal->get_error_data()['post_id'] ) ) : $result;
	}
}
