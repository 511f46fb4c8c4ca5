<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use DOMDocument;
use DOMXPath;

/** An admin screen as the current user's browser gets it. */
final class Screen {
	public int $status;
	public string $html;
	private DOMXPath $page;
	private Browser $browser;

	public function __construct( string $url ) {
		$this->browser = new Browser();
		$this->load( $this->browser->get( $url ) );
	}

	/** Of each element or attribute that an XPath finds. */
	public function texts( string $path ): array {
		return array_map( fn ( $node ) => trim( $node->textContent ), iterator_to_array( $this->page->query( $path ) ) );
	}

	/** Sends the form that holds this button, with its hidden fields. */
	public function press( string $button, array $fields = array() ): self {
		$form    = "//form[.//input[@name='$button']]";
		$hidden  = "$form//input[@type='hidden'][@value]";
		$fields += array_combine( $this->texts( "$hidden/@name" ), $this->texts( "$hidden/@value" ) ) + array( $button => '1' );
		$action  = $this->texts( "$form/@action" )[0] ?? null;
		$this->load( $action ? $this->browser->submit( $action, $fields ) : $this->browser->get( admin_url( 'admin.php?' . http_build_query( $fields ) ) ) );
		return $this;
	}

	public function follow( string $link ): self {
		$this->load( $this->browser->get( $this->texts( "//div[@id='wpbody']//a[.='$link']/@href" )[0] ) );
		return $this;
	}

	private function load( string $html ): void {
		$document = new DOMDocument();
		$document->loadHTML( '<meta charset="utf-8">' . $html, LIBXML_NOERROR | LIBXML_NOWARNING );
		$this->html   = $html;
		$this->status = $this->browser->status;
		$this->page   = new DOMXPath( $document );
	}
}
