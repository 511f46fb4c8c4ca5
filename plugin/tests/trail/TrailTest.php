<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Trail\Csv;
use HonestHeadlines\Trail\Trail_Page;

final class TrailTest extends Desk_Test_Case {
	/** @dataProvider cells */
	public function test_a_spreadsheet_finds_no_formula( string $text, string $cell ): void {
		$this->assertSame( "$cell\r\n", Csv::line( array( $text ) ) );
	}

	public static function cells(): array {
		return array(
			array( '=1+1', '"\'=1+1"' ),
			array( '+1', '"\'+1"' ),
			array( '-5% in a day', '"\'-5% in a day"' ),
			array( '@SUM(A1)', '"\'@SUM(A1)"' ),
			array( " \u{200b}=1", "\"' \u{200b}=1\"" ),
			array( "\t=1", "\"'\t'=1\"" ),
			array( '＝1', '"\'＝1"' ),
			array( "a;=1\n@b", "\"a;'=1\n'@b\"" ),
			array( 'a \\", 2 = 2; 图书馆', '"a \\"", 2 = 2; 图书馆"' ),
			array( "=caf\xe9", "\"'=caf\u{fffd}\"" ),
			array( '', '""' ),
		);
	}

	public function test_the_export_has_every_entry_of_a_post_in_order(): void {
		$post = $this->story( '=HYPERLINK("x") &amp; 图书馆' );
		$user = $this->log_in_as( 'fact-checker' );
		$this->desk->trail->append( 'verified', $post, "One,\n\"two\"", '<b>3</b>', 'abc' );
		$this->desk->trail->append( 'wrong', $this->post );
		$GLOBALS['wpdb']->query( 'START TRANSACTION' );
		array_map( fn ( $n ) => $this->desk->trail->append( 'held', $post, "No. $n" ), range( 1, 500 ) );
		$GLOBALS['wpdb']->query( 'COMMIT' );

		$browser = new Browser();
		$file    = $browser->get( Trail_Page::export_url( $post ) );
		$this->assertContains( 'Content-Type: text/csv; charset=UTF-8', str_ireplace( 'content-type', 'Content-Type', $browser->headers ) );
		$this->assertStringStartsWith( Csv::BOM, $file );
		$rows = array_map( fn ( $line ) => str_getcsv( $line, ',', '"', '' ), explode( "\r\n", trim( substr( $file, 3 ) ) ) );
		$this->assertSame( array( 502, 'No. 500' ), array( count( $rows ), $rows[501][8] ) );
		$this->assertSame( array( 'id', 'time', 'post_id', 'headline', 'user_id', 'user', 'event', 'label', 'subject', 'note', 'hash' ), $rows[0] );
		$this->assertMatchesRegularExpression( '/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/', $rows[1][1] );
		$this->assertSame( array( "$post", '\'=HYPERLINK("x") & 图书馆', "$user", 'fact-checker', 'verified', 'Verified', "One,\n\"two\"", '<b>3</b>', 'abc' ), array_slice( $rows[1], 2 ) );

		preg_match( '/href="([^"]+)">Older entries/', $browser->get( Trail_Page::url( $post ) ), $older );
		preg_match_all( '/No\. (\d+)/', $browser->get( html_entity_decode( $older[1] ) ), $shown );
		$this->assertEquals( range( 450, 401 ), $shown[1] );
	}

	public function test_only_the_desk_reads_or_exports_the_whole_record(): void {
		$browser = new Browser();
		foreach ( array( Trail_Page::url(), Trail_Page::export_url( 0 ) ) as $url ) {
			$browser->get( $url );
			$this->assertSame( 403, $browser->status );
		}
	}

	public function test_the_desks_capability_shows_no_post_that_its_holder_may_not_edit(): void {
		$this->desk->trail->append( 'wrong', $this->story( 'Mine to see' ) );
		$this->desk->trail->append( 'wrong', $this->story( 'Not mine to see', array( 'post_author' => 1 ) ) );
		wp_get_current_user()->add_cap( 'honest_headlines_fact_check' );
		$browser = new Browser();
		$pages   = array( $browser->get( Trail_Page::url() ), $browser->get( Trail_Page::export_url( 0 ) ) );
		wp_get_current_user()->remove_cap( 'honest_headlines_fact_check' );
		foreach ( $pages as $page ) {
			$this->assertSame( array( true, false ), array( str_contains( $page, 'Mine to see' ), str_contains( $page, 'Not mine' ) ) );
		}
	}

	public function test_markup_in_an_entry_shows_as_text(): void {
		$this->log_in_as( 'fact-checker' );
		$post = $this->story( '&lt;img src=x&gt;' );
		$this->desk->trail->append( 'verified', $post, '<script>a()</script>', '<u>b</u>' );
		$page = ( new Browser() )->get( Trail_Page::url() );
		foreach ( array( '<img src=x>', '<script>a()</script>', '<u>b</u>' ) as $markup ) {
			$this->assertStringContainsString( htmlspecialchars( $markup ), $page );
			$this->assertStringNotContainsString( $markup, $page );
		}
	}

	public function test_a_change_of_mind_adds_an_entry_and_the_writer_can_read_both(): void {
		$post = $this->story( self::WRONG );
		$this->decide( $post, '41', 'wrong' );
		$first = $this->call( 'GET', "/posts/$post/trail" )->get_data()['entries'];
		$this->decide( $post, '41', 'verified' );
		$this->edit( $post, array( 'post_title' => self::RIGHT ) );

		$both = $this->call( 'GET', "/posts/$post/trail" )->get_data()['entries'];
		$this->assertSame( $first[0], $both[0] );
		$this->assertSame( array( 'fact-checker', 'verified', self::WRONG, 'I rang the council.' ), array( $both[1]['user'], $both[1]['event'], $both[1]['headline'], $both[1]['note'] ) );
	}
}
