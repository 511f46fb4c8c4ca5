<?php

declare( strict_types=1 );

namespace HonestHeadlines\Audit;

use HonestHeadlines\Admin_Assets;
use HonestHeadlines\Desk\Capabilities;
use HonestHeadlines\Queue\Queue_Page;

/** The audit's screen. Its buttons are a plain form; its script only asks for batches and shows their progress. */
final class Audit_Page {
	public const SLUG   = 'honest-headlines-audit';
	public const ACTION = 'honest_headlines_audit';

	private const BATCH_SECONDS = 3;

	private Audit $audit;
	private Admin_Assets $assets;

	public function __construct( Audit $audit, Admin_Assets $assets ) {
		$this->audit  = $audit;
		$this->assets = $assets;
	}

	public static function url(): string {
		return admin_url( 'admin.php?page=' . self::SLUG );
	}

	public function register(): void {
		add_action( 'admin_menu', array( $this, 'add_menu' ), 9 );
		add_action( 'admin_post_' . self::ACTION, array( $this, 'handle_button' ) );
		add_action( 'wp_ajax_' . self::ACTION, array( $this, 'handle_batch' ) );
	}

	public function add_menu(): void {
		$title = __( 'Archive audit', 'honest-headlines' );
		$hook  = add_submenu_page( Queue_Page::SLUG, $title, $title, Capabilities::FACT_CHECK, self::SLUG, array( $this, 'render' ) );
		add_action( "load-$hook", fn () => $this->assets->enqueue_script( 'audit' ) );
	}

	public function handle_button(): void {
		self::require_permission();
		if ( isset( $_POST['pause'] ) ) {
			$this->audit->pause();
		} else {
			$this->audit->start();
		}
		wp_safe_redirect( self::url() );
		exit;
	}

	public function handle_batch(): void {
		self::require_permission();
		$this->audit->work( self::BATCH_SECONDS );
		$report = Audit_Report::of( $this->audit );
		wp_send_json( $report + ( isset( $_POST['chart'] ) || Progress::RUNNING !== $report['state'] ? array( 'chart' => Chart::html( $this->audit->archive ) ) : array() ) );
	}

	public function render(): void {
		$report = Audit_Report::of( $this->audit );
		printf(
			'<div class="wrap honest-headlines-audit"><h1>%s</h1><p>%s</p>',
			esc_html( get_admin_page_title() ),
			esc_html__( 'Checks every published post, newest first, and changes none. It goes on in the background if you close this page. What it finds also appears in the queue.', 'honest-headlines' )
		);
		printf(
			'<form method="post" action="%s" id="honest-headlines-audit" data-state="%s" data-batches="%s"><input type="hidden" name="action" value="%s" />',
			esc_url( admin_url( 'admin-post.php' ) ),
			esc_attr( $report['state'] ),
			esc_url( admin_url( 'admin-ajax.php' ) ),
			self::ACTION
		);
		wp_nonce_field( self::ACTION );
		printf(
			'<div class="notice notice-warning inline" role="status" id="honest-headlines-problem"%s><p>%s</p></div><div class="honest-headlines-progress">',
			$report['problem'] ? '' : ' hidden',
			esc_html( $report['problem'] )
		);
		// Every button is there, and the form's state picks those that show.
		submit_button( __( 'Start audit', 'honest-headlines' ), 'primary when-idle', 'start', false );
		submit_button( __( 'Pause', 'honest-headlines' ), 'when-running', 'pause', false );
		submit_button( __( 'Resume', 'honest-headlines' ), 'primary when-paused', 'resume', false );
		submit_button( __( 'Audit again', 'honest-headlines' ), 'when-done', 'again', false );
		printf(
			'<progress id="honest-headlines-progress" value="%d" max="%d"></progress><label for="honest-headlines-progress">%s</label></div></form><div id="honest-headlines-charts">%s</div></div>',
			$report['done'],
			max( 1, $report['total'] ),
			esc_html( $report['text'] ),
			Chart::html( $this->audit->archive )
		);
	}

	private static function require_permission(): void {
		if ( ! current_user_can( Capabilities::FACT_CHECK ) ) {
			wp_die( esc_html__( 'Sorry, only the fact-check desk can run the audit.', 'honest-headlines' ), 403 );
		}
		check_admin_referer( self::ACTION );
	}
}
