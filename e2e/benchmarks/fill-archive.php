<?php
/**
 * Fills a new site with a made-up archive and its findings, the same each time.
 *
 * Usage: php fill-archive.php WORDPRESS_FOLDER POSTS
 */

declare( strict_types=1 );

use HonestHeadlines\Desk\Kinds;
use HonestHeadlines\Storage\Table;

$_SERVER['HTTP_HOST'] = '127.0.0.1';
require $argv[1] . '/wp-load.php';

/** @param array<int, array<string, int|string>> $rows */
function insert_rows( string $table, array $rows ): void {
	global $wpdb;
	$tuples = array_map( static fn ( array $row ): string => "( '" . implode( "','", esc_sql( $row ) ) . "' )", $rows );
	$sql    = "INSERT INTO $table ( " . implode( ',', array_keys( $rows[0] ) ) . ' ) VALUES ' . implode( ',', $tuples );
	// The SQLite integration would take minutes to translate these from MySQL.
	if ( ! ( $wpdb->dbh instanceof mysqli ? $wpdb->query( $sql ) : $wpdb->dbh->get_sqlite_pdo()->exec( $sql ) ) ) {
		throw new RuntimeException( $wpdb->last_error );
	}
}

/** @return array<string, int|string> */
function finding_of( int $post_id, int $number ): array {
	return array(
		'post_id'     => $post_id,
		'finding_key' => md5( "$number" ),
		'kind'        => Kinds::ALL[ mt_rand( 0, 3 ) ],
		'field'       => 'headline',
		'is_wrong'    => 0,
		'quote'       => '41',
		'sentence'    => 'City to close 41 libraries',
		'explanation' => 'The article says 14.',
	);
}

mt_srand( 1 );
$total    = (int) $argv[2];
$authors  = array_map( static fn ( int $n ): int => wp_create_user( "writer-$n", wp_generate_password() ), range( 1, 40 ) );
$sections = array_map( static fn ( int $n ): int => wp_insert_term( "Section $n", 'category' )['term_taxonomy_id'], range( 1, 20 ) );
$body     = str_repeat( '<!-- wp:paragraph --><p>The council said on Monday that it will close 14 libraries by the end of next year.</p><!-- /wp:paragraph -->', 30 );

foreach ( array_chunk( range( 1, $total ), 200 ) as $numbers ) {
	$rows = array_fill_keys( array( 'posts', 'terms', 'reviews', 'findings', 'assignments' ), array() );
	foreach ( $numbers as $number ) {
		$post_id = 1000 + $number;
		$date    = gmdate( 'Y-m-d H:i:s', strtotime( '2015-01-01' ) + intdiv( 10 * YEAR_IN_SECONDS * $number, $total ) );
		$open    = 1 === mt_rand( 1, 5 ) ? mt_rand( 1, 3 ) : 0;

		$rows['posts'][]   = array(
			'ID'           => $post_id,
			'post_author'  => $authors[ mt_rand( 0, 39 ) ],
			'post_title'   => "City to close 41 libraries, part $number",
			'post_name'    => "part-$number",
			'post_content' => $body,
			'post_status'  => $number % 50 ? 'publish' : 'draft',
		) + array_fill_keys( array( 'post_date', 'post_date_gmt', 'post_modified', 'post_modified_gmt' ), $date ) + array_fill_keys( array( 'post_excerpt', 'to_ping', 'pinged', 'post_content_filtered' ), '' );
		$rows['terms'][]   = array(
			'object_id'        => $post_id,
			'term_taxonomy_id' => $sections[ mt_rand( 0, 19 ) ],
		);
		$rows['reviews'][] = compact( 'post_id' ) + array(
			'state'      => $open ? 'flagged' : 'clear',
			'open_count' => $open,
			'updated_at' => $date,
		);
		for ( $finding = 0; $finding < $open; $finding++ ) {
			$rows['findings'][] = finding_of( $post_id, $finding );
		}
		if ( 0 === $number % 250 ) {
			$rows['assignments'][] = compact( 'post_id' ) + array(
				'user_id'     => 1,
				'assigned_at' => $date,
			);
		}
	}
	insert_rows( $wpdb->posts, $rows['posts'] );
	insert_rows( $wpdb->term_relationships, $rows['terms'] );
	foreach ( array_filter( array_slice( $rows, 2 ) ) as $table => $desk_rows ) {
		insert_rows( ( new Table( $table ) )->name(), $desk_rows );
	}
}
