<?php

declare( strict_types=1 );

namespace HonestHeadlines\Queue;

use HonestHeadlines\Desk\Desk;

/** Joins the queue's parts to WordPress. */
final class Queue {
	private Desk $desk;
	private Assignments $assignments;

	public function __construct( Desk $desk ) {
		$this->desk        = $desk;
		$this->assignments = new Assignments();
	}

	public function register(): void {
		$handover = new Handover( $this->desk, $this->assignments );
		$requests = new Handover_Requests( $handover );

		$this->desk->schema->add( 'queue', array( 1 => fn () => $this->assignments->create_table() ) );
		$handover->register();
		$requests->register();
		( new Handover_Notice() )->register();
		( new Handover_Form( $this->assignments ) )->register();
		( new Posts_Column( $this->desk, $this->assignments ) )->register();
		( new Queue_Page( new Queue_Query( $this->desk, $this->assignments ), $requests ) )->register();

		add_action( 'deleted_post', fn ( $post_id ) => $this->has_tables() && $this->assignments->end( (int) $post_id ) );
		foreach ( array( 'deleted_user', 'remove_user_from_blog' ) as $departure ) {
			add_action( $departure, fn ( $user_id ) => $this->has_tables() && $this->assignments->end_all_of( (int) $user_id ) );
		}
	}

	private function has_tables(): bool {
		return $this->desk->schema->is_active_here() && $this->desk->schema->migrate();
	}
}
