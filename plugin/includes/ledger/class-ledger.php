<?php

declare( strict_types=1 );

namespace HonestHeadlines\Ledger;

use HonestHeadlines\Admin_Assets;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Post_Access;
use HonestHeadlines\Server_Client;
use HonestHeadlines\Storage\Bookkeeping;

/** Joins the ledger and the sources to the desk. */
final class Ledger {
	private Desk $desk;
	private Post_Access $access;
	private Server_Client $client;
	private Admin_Assets $assets;

	public function __construct( Desk $desk, Post_Access $access, Server_Client $client, Admin_Assets $assets ) {
		$this->desk   = $desk;
		$this->access = $access;
		$this->client = $client;
		$this->assets = $assets;
	}

	public function register(): void {
		$sources = new Sources();
		$wrong   = new Wrong_Numbers( $this->desk->decisions );
		$stage   = new Ledger_Stage( $sources, $wrong );
		$view    = new Ledger_View( $this->desk, $sources );
		$routes  = new Post_Routes( $this->access );

		$this->desk->schema->add( 'ledger', array( 1 => fn () => $sources->create_table() ) );
		$this->desk->judge->add_stage( $stage );
		add_action(
			'deleted_post',
			function ( $post_id, $post ) use ( $sources ): void {
				if ( 'revision' !== $post->post_type && $this->desk->schema->is_active_here() && $this->desk->schema->migrate() ) {
					Bookkeeping::attempt( static fn () => $sources->forget( (int) $post_id ) );
				}
			},
			10,
			2
		);
		( new Ledger_Controller( $this->desk, $sources, $wrong, $view ) )->register( $routes );
		( new Sources_Controller( $this->desk, $sources, new Source_Reader( $this->client ), $view ) )->register( $routes );
		( new Draft_Controller( $this->desk, $sources, $stage, $this->client ) )->register( $routes );
		( new Ledger_Page( $this->access, $this->assets ) )->register();
	}
}
