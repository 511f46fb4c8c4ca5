<?php

declare( strict_types=1 );

namespace HonestHeadlines\Tests;

use HonestHeadlines\Feedback\Judged_Texts;
use HonestHeadlines\Feedback\Suggestions;
use HonestHeadlines\Storage\Schema;

final class FeedbackTest extends House_Test_Case {
	private const TEXT   = 'The city will close 14 libraries. It saves 3 million.';
	private const BOLD   = 'Shocking plan for libraries';
	private const CHOICE = array(
		'shown'    => array( 'First', '2024', 'Third <b>&amp;</b>' ),
		'applied'  => 'First',
		'replaced' => 'My own',
	);

	private int $story;

	protected function setUp(): void {
		parent::setUp();
		$this->story = $this->story( 'My own' );
	}

	/**
	 * @testWith ["First", "First", null, true]
	 *           ["First, and better", "First", "First, and better", true]
	 *           ["2024", "2024", null, true]
	 *           ["My own", "My own", null, false]
	 */
	public function test_the_published_title_tells_what_became_of_a_suggestion( string $title, string $headline, ?string $final, bool $has_body ): void {
		$this->tell( self::CHOICE );
		$this->publish( array( 'post_title' => $title ) );

		list( $row ) = $this->rows();
		$this->assertSame( array( 'suggestion', $headline, $final, $has_body ? self::TEXT : null ), array( $row['kind'], $row['headline'], $row['final'] ?? null, $row['body'] ?? null ) );
		$this->assertEqualsCanonicalizing( array_values( array_diff( array( 'My own', ...self::CHOICE['shown'] ), array( $headline ) ) ), $row['passedOver'] );
	}

	public function test_a_later_choice_replaces_an_earlier_one_and_being_shown_again_does_not(): void {
		$this->tell( self::CHOICE );
		$this->tell( array( 'applied' => '2024' ) );
		$this->tell( array( 'shown' => array( '2024' ) ) );
		$this->publish( array( 'post_title' => 'In 2024' ) );
		$this->assertSame( array( '2024' ), array_column( $this->rows(), 'headline' ) );
	}

	/** @dataProvider hidden */
	public function test_nothing_is_recorded_for_a_private_or_protected_post( array $fields ): void {
		$this->edit( $this->story, $fields + array( 'post_title' => self::BOLD ) );
		$this->assertSame( array( 'recorded' => false ), $this->tell( self::CHOICE ) );
		$this->decide( $this->story, self::BOLD );
		$this->assertSame( array( array(), array() ), $this->stored() );
	}

	/** @dataProvider hidden */
	public function test_feedback_is_sent_only_while_its_post_is_public( array $fields ): void {
		$this->edit( $this->story, array( 'post_title' => self::BOLD ) );
		$this->tell( self::CHOICE );
		$this->decide( $this->story, self::BOLD );
		$this->assertSame( array(), $this->rows() );
		$this->publish();
		$this->assertCount( 2, $this->rows() );
		$this->edit( $this->story, $fields );
		$this->assertSame( array(), $this->rows() );
	}

	public static function hidden(): array {
		return array( array( array( 'post_status' => 'private' ) ), array( array( 'post_password' => 'secret' ) ) );
	}

	/**
	 * @testWith [["wrong"], [false]]
	 *           [["false_alarm"], [true]]
	 *           [["wrong", "false_alarm"], [true]]
	 *           [["wrong", "reopened"], []]
	 *           [["verified"], []]
	 */
	public function test_a_decision_is_sent_with_the_words_that_it_was_made_on( array $decisions, array $labels ): void {
		$this->edit( $this->story, array( 'post_title' => self::BOLD ) );
		foreach ( $decisions as $decision ) {
			$this->decide( $this->story, self::BOLD, $decision );
		}
		$this->edit( $this->story, array( 'post_content' => 'It was all rewritten.' ) );
		$this->publish( array( 'post_title' => 'Rewritten' ) );

		$row = array(
			'kind'     => 'decision',
			'headline' => self::BOLD,
			'body'     => self::TEXT,
		);
		$this->assertSame( array_map( fn ( $supported ) => $row + compact( 'supported' ), $labels ), $this->rows() );
	}

	/**
	 * @testWith ["verified", false]
	 *           ["wrong", false]
	 *           ["false_alarm", true]
	 */
	public function test_a_title_that_the_desk_overruled_is_not_taught_as_supported( string $decision, bool $has_body ): void {
		$this->tell( self::CHOICE );
		$this->publish( array( 'post_title' => self::BOLD ) );
		$this->decide( $this->story, self::BOLD, $decision );
		list( $row ) = $this->rows();
		$this->assertSame( array( self::BOLD, $has_body ), array( $row['final'], isset( $row['body'] ) ) );
	}

	public function test_a_post_that_was_only_verified_is_not_counted_as_feedback(): void {
		$this->log_in_as( 'administrator' );
		$count  = fn (): int => $this->call( 'GET', '/training/archive' )->get_data()['feedback'];
		$before = $count();
		$this->publish( array( 'post_title' => self::BOLD ) );
		$this->decide( $this->story, self::BOLD, 'verified' );
		$this->assertSame( $before, $count() );
		$this->decide( $this->story, self::BOLD, 'wrong' );
		$this->assertSame( $before + 1, $count() );
	}

	public function test_a_site_from_before_gets_the_tables_and_its_decisions_count(): void {
		$this->publish( array( 'post_title' => self::BOLD ) );
		$this->decide( $this->story, self::BOLD );
		( new Suggestions() )->table->write( 'DROP TABLE %i' );
		( new Judged_Texts() )->table->write( 'DROP TABLE %i' );
		$option = get_option( Schema::OPTION );
		unset( $option['parts']['feedback'] );
		update_option( Schema::OPTION, $option );

		$this->assertTrue( $this->desk->schema->migrate() );
		$this->assertSame( array( self::BOLD => true ), array_column( $this->rows(), 'supported', 'headline' ) );
	}

	public function test_feedback_goes_with_its_post(): void {
		$this->edit( $this->story, array( 'post_title' => self::BOLD ) );
		$this->tell( self::CHOICE );
		$this->decide( $this->story, self::BOLD );
		$this->assertSame( array( 4, 1 ), array_map( 'count', $this->stored() ) );
		wp_delete_post( $this->story, true );
		$this->assertSame( array( array(), array() ), $this->stored() );
	}

	public function test_a_post_holds_a_bounded_number_of_real_headlines(): void {
		foreach ( array( ' ', str_repeat( 'a', 501 ), array( 'a' ) ) as $applied ) {
			$this->assertSame( 'rest_invalid_param', $this->tell( compact( 'applied' ) )['code'] );
		}
		$this->tell( array( 'shown' => array_map( 'strval', range( 1, Suggestions::MOST ) ) ) );
		foreach ( array( 'One', 'Two', 'Three' ) as $applied ) {
			$this->tell( compact( 'applied' ) + array( 'shown' => array( "Not $applied" ) ) );
		}
		$this->assertCount( Suggestions::MOST + 1, $this->stored()[0] );
	}

	private function tell( array $feedback ): array {
		return $this->call( 'POST', "/posts/$this->story/feedback", $feedback )->get_data();
	}

	private function publish( array $fields = array() ): void {
		$this->edit( $this->story, $fields + array( 'post_status' => 'publish' ) );
	}

	private function rows(): array {
		return $this->upload_rows( 'feedback', $this->post );
	}

	private function stored(): array {
		return array( ( new Suggestions() )->of( $this->story ), ( new Judged_Texts() )->of( $this->story ) );
	}
}
