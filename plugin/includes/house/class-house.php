<?php

declare( strict_types=1 );

namespace HonestHeadlines\House;

use HonestHeadlines\Admin_Assets;
use HonestHeadlines\Desk\Desk;
use HonestHeadlines\Feedback\Feedback;
use HonestHeadlines\Feedback\Feedback_Rows;
use HonestHeadlines\Ledger\Post_Routes;
use HonestHeadlines\Post_Access;

/** Joins house models, and the feedback that they learn from, to the plugin. */
final class House {
	private Desk $desk;

	public function __construct( Desk $desk ) {
		$this->desk = $desk;
	}

	public function register( Post_Access $access, Admin_Assets $assets ): void {
		$settings = $this->desk->settings;
		$client   = new Training_Client( $settings );
		$feedback = new Feedback( $this->desk );

		$feedback->register( new Post_Routes( $access ) );
		( new Uploads_Controller( $client ) )->register();
		( new Archive_Controller( $client, $settings, new Feedback_Rows( $this->desk, $feedback ) ) )->register();
		( new Jobs_Controller( $client ) )->register();
		( new Models_Controller( $client, $this->desk->trail ) )->register();
		( new Model_Export( $client ) )->register();
		( new House_Page( $settings, $assets ) )->register();
	}
}
