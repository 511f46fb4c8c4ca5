<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Article\Copy;
use HonestHeadlines\Article\Element;
use HonestHeadlines\Article\Manuscript;
use HonestHeadlines\Article\Reading;
use HonestHeadlines\Article\Text;
use PHPUnit\Framework\TestCase;

final class CopyTest extends TestCase {
	/** @dataProvider readings */
	public function test_markup_is_read_as_the_editor_reads_it( string $name, string $html, string $text, array $asides ): void {
		$reading = new Reading( Element::parse( $html ) );
		$this->assertSame( array( $text, $asides ), array( $reading->text, self::quote( $reading->text, $reading->asides ) ), $name );
	}

	public static function readings(): array {
		return array_map( 'array_values', json_decode( file_get_contents( __DIR__ . '/../support/readings.json' ), true ) );
	}

	public function test_every_kind_of_block_is_read(): void {
		$copy     = self::copy( file_get_contents( __DIR__ . '/../../../e2e/browser/fixtures/every-block.html' ) );
		$expected = array(
			"Storms left 3–5 roads shut & flooded 64 homes in Millfield.\nCrews worked all night.",
			'The damage',
			"Schools\nThe storm closed 17 schools.",
			"Boats sunk | 12 | 500\nSheds lost | 83 | 5",
			'Losses so far',
			'We rescued 29 horses.',
			'The fire chief',
			'A night to forget',
			'The quay at dawn',
			'The wind felled 210 trees.',
			'Travel',
			'The airport cancelled 46 flights.',
			"Rain came\nand stayed",
			'Shelters are open.',
			'Volunteers filled 950 sandbags.',
		);
		$this->assertSame( $expected, explode( "\n\n", $copy->body ) );
		$this->assertSame( array( 'The damage', 'Losses so far', 'A night to forget', 'The quay at dawn' ), self::quote( $copy->body, $copy->asides ) );
	}

	/** @dataProvider contents */
	public function test_content_is_read_however_it_was_written( string $content, string $body ): void {
		$this->assertSame( $body, self::copy( $content )->body );
	}

	public static function contents(): array {
		return array(
			'classic paragraphs'   => array( "It rose 12\n\n500 left\nat 9", "It rose 12\n\n500 left\nat 9" ),
			'an older list'        => array( '<!-- wp:list --><ul><li>12</li><li>5</li></ul><!-- /wp:list -->', "12\n5" ),
			'an older quote'       => array( '<!-- wp:quote --><blockquote><p>No.</p><cite>Ann</cite></blockquote><!-- /wp:quote -->', "No.\n\nAnn" ),
			'an embed’s address'   => array( '<!-- wp:embed --><figure><div>https://example.com/41</div><figcaption>A clip</figcaption></figure><!-- /wp:embed -->', 'A clip' ),
			'a plugin’s block'     => array( '<!-- wp:acme/box --><div>14 shut</div><!-- /wp:acme/box -->', '14 shut' ),
			'a hidden block'       => array( '<!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>41</p><!-- /wp:paragraph -->', '' ),
			'odd attributes'       => array( '<!-- wp:paragraph {"metadata":"x","content":[1]} --><p>14</p><!-- /wp:paragraph --><!-- wp:block {"ref":[]} /-->', '14' ),
			'broken attributes'    => array( '<!-- wp:paragraph {"a":} --><p>14</p><!-- /wp:paragraph -->', '14' ),
			'bytes that are not UTF-8' => array( "<!-- wp:paragraph --><p>caf\xe9 14</p><!-- /wp:paragraph -->", "caf\u{fffd} 14" ),
			'very deep markup'     => array( str_repeat( '<span>', 5000 ) . '14', '14' ),
		);
	}

	public function test_a_synced_pattern_is_read_with_its_overrides_and_never_within_itself(): void {
		$pattern = array(
			'post_type'   => 'wp_block',
			'post_status' => 'publish',
			'post_title'  => 'Helpline',
		);
		$id      = wp_insert_post( $pattern );
		$content = "<!-- wp:paragraph --><p>Call us.</p><!-- /wp:paragraph --><!-- wp:paragraph {\"metadata\":{\"name\":\"n\"}} --><p>730 did.</p><!-- /wp:paragraph --><!-- wp:block {\"ref\":$id} /-->";
		wp_update_post(
			array(
				'ID'           => $id,
				'post_content' => $content,
			)
		);
		$this->assertSame( "Call us.\n\n730 did.", self::copy( "<!-- wp:block {\"ref\":$id} /-->" )->body );
		$this->assertSame( "Call us.\n\n9 did.", self::copy( "<!-- wp:block {\"ref\":$id,\"content\":{\"n\":{\"content\":\"9 did.\"}}} /-->" )->body );
	}

	public function test_a_number_is_found_in_its_sentence_by_the_servers_offsets(): void {
		$text = new Text( "📚 It cost \$1.2 million. No. 5 shut\n图书馆关闭14家。市长说。" );
		$this->assertSame( array( '$1.2 million', '14' ), array( $text->slice( 11, 23 ), $text->slice( 41, 43 ) ) );
		$this->assertSame( array( '📚 It cost $1.2 million.', 'No. 5 shut', '图书馆关闭14家。' ), array( $text->sentence_around( 11, 23 )[0], $text->sentence_around( 29, 30 )[0], $text->sentence_around( 41, 43 )[0] ) );
		$this->assertSame( '', $text->slice( 900, 999 ) );
	}

	/** @dataProvider templates */
	public function test_an_seo_title_is_read_with_its_variables_filled_in( string $key, string $template, ?string $title ): void {
		$meta = array(
			$key                      => $template,
			'toll'                    => '41',
			'_yoast_wpseo_focuskw'    => '50 cuts',
			'rank_math_focus_keyword' => '60 cuts,libraries',
		);
		$this->assertSame( (array) $title, array_values( ( new Copy( new Manuscript( 0, 'R&amp;D cut', 'Text', 'By 9%', $meta ) ) )->titles ) );
	}

	public static function templates(): array {
		return array(
			array( '_yoast_wpseo_title', '%%title%% %%page%% %%sep%% %%sitename%%', null ),
			array( '_yoast_wpseo_title', '%%title%% | %%sitename%%', null ),
			array( '_yoast_wpseo_title', '3&ndash;5 shut: %%title%% %%sep%% %%currentyear%%', '3–5 shut: R&D cut' ),
			array( '_yoast_wpseo_opengraph-title', '%%cf_toll%% dead, %%focuskw%%', '41 dead, 50 cuts' ),
			array( '_yoast_wpseo_twitter-title', '%%excerpt%%', 'By 9%' ),
			array( 'rank_math_title', '%title% %sep% %sitename% %date(F j, Y)%', null ),
			array( 'rank_math_facebook_title', 'Up 50% and down 20%', 'Up 50% and down 20%' ),
			array( 'rank_math_twitter_title', '%customfield(toll)% dead, %focuskw%', '41 dead, 60 cuts' ),
		);
	}

	private static function copy( string $content ): Copy {
		return new Copy( new Manuscript( 0, '', $content, '' ) );
	}

	private static function quote( string $text, array $spans ): array {
		return array_map( fn ( $span ) => ( new Text( $text ) )->slice( $span['start'], $span['end'] ), $spans );
	}
}
