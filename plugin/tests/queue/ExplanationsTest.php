<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Explanations;
use MO;
use PO;

final class ExplanationsTest extends Plugin_Test_Case {
	/** From the committed catalogue, because these tests run without a build. */
	protected function setUp(): void {
		parent::setUp();
		require_once ABSPATH . WPINC . '/pomo/po.php';
		$catalogue = new PO();
		$catalogue->import_from_file( __DIR__ . '/../../languages/honest-headlines-zh_CN.po' );
		$compiled          = new MO();
		$compiled->headers = $catalogue->headers;
		$compiled->entries = $catalogue->entries;
		$file              = wp_tempnam() . '.mo';
		$compiled->export_to_file( $file );
		load_textdomain( 'honest-headlines', $file );
		// WordPress reads the file on first use.
		Explanations::translate( '' );
		array_map( 'unlink', array( $file, substr( $file, 0, -3 ) ) );
	}

	protected function tearDown(): void {
		unload_textdomain( 'honest-headlines', true );
		parent::tearDown();
	}

	public function test_the_servers_explanations_are_read_in_the_users_language(): void {
		foreach ( array(
			'The article says $1.2 million.'                     => '正文写的是 $1.2 million。',
			'The article says 85, so 850 is 10 times too large.' => '正文写的是 85，而 850 是它的 10 倍。',
			'30% is 3 times 10%.'                                => '30% 是 10% 的 3 倍。',
			'Not supported by the article.'                      => '正文中没有依据。',
			'A newer server explains 14 in new words.'           => 'A newer server explains 14 in new words.',
		) as $english => $chinese ) {
			$this->assertSame( $chinese, Explanations::translate( $english ) );
		}
	}
}
