import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readArchive } from '../../archive/archive.ts';
import type { Entry, Post } from '../../archive/entry.ts';
import { momentOf, ordersOf } from '../../archive/moment.ts';
import type { DateOrder } from '../../archive/month.ts';
import { Failure } from '../../contract/failure.ts';
import type { PostFilter } from '../../contract/house.ts';
import type { Language } from '../../contract/shared.ts';
import { wordsOf } from '../../text/terms.ts';
import type { Drops } from './drops.ts';
import { filterOut, languageOrRefusal } from './screen.ts';

/** It bounds the memory that an archive takes, and is more than a day on a CPU can learn from. */
export const MOST_POSTS = 20_000;
// An updated story often keeps its opening.
const OPENING = 1_000;

export interface ReadOptions {
	encoding?: string;
	dateOrder?: DateOrder;
	signal?: AbortSignal;
}

export interface HousePost
	extends Pick< Post, 'headline' | 'body' | 'asides' > {
	place: string;
	lang: Language;
	/** Empty when the file gives no date that can be read. */
	moment: string;
}

async function* entriesOf(
	file: string,
	{ types }: PostFilter,
	{ encoding, signal }: ReadOptions
): AsyncGenerator< Entry > {
	yield* readArchive( file, createReadStream( file, { signal } ), {
		encoding,
		postTypes: types?.length ? types : undefined,
	} );
}

/** One date such as 25/01/2024 tells how to read the rest. */
async function dateOrderOf(
	entries: AsyncIterable< Entry >,
	place: string,
	date: string
): Promise< DateOrder > {
	const certain = new Set< DateOrder >();
	for await ( const entry of entries ) {
		const orders = entry.kind === 'post' ? ordersOf( entry.post.date ) : [];
		if ( orders.length === 1 ) {
			certain.add( orders[ 0 ]! );
		}
	}
	if ( certain.size !== 1 ) {
		throw new Failure(
			'invalid_input',
			`${ place } has the date ${ date }, and the file does not show whether the day or the month comes first. Write dates as 2024-01-31. On the command line, --date-order can say which.`
		);
	}
	return [ ...certain ][ 0 ]!;
}

function keyOf( text: string ): string {
	return createHash( 'sha256' )
		.update( wordsOf( text ).join( ' ' ) )
		.digest( 'base64' );
}

/** A key for the opening as far as each of its sentences, since a short story may have been added to. */
function openingsOf( body: string ): string[] {
	const hash = createHash( 'sha256' );
	return body
		.slice( 0, OPENING )
		.split( /(?<=[.!?。！？])/ )
		.map( ( sentence ) =>
			hash
				.update( wordsOf( sentence ).join( '' ) )
				.copy()
				.digest( 'base64' )
		);
}

/** Oldest first, with the newest of any duplicates. Without dates, the file's order stands. */
function thinned( posts: HousePost[], drops: Drops ): HousePost[] {
	const seen = new Map< string, string >();
	const kept: HousePost[] = [];
	posts.sort(
		( a, b ) =>
			Number( a.moment > b.moment ) - Number( a.moment < b.moment )
	);
	for ( const post of posts.reverse() ) {
		const { place, headline, body } = post;
		const [ title, openings ] = [ keyOf( headline ), openingsOf( body ) ];
		const twin = seen.get( title ) ?? seen.get( openings.at( -1 )! );
		if ( twin ) {
			drops.add( 'duplicate', { place, headline, detail: twin } );
		} else if ( kept.length === MOST_POSTS ) {
			drops.add( 'surplus', { place, headline } );
		} else {
			kept.push( post );
			[ title, ...openings ].forEach( ( key ) => seen.set( key, place ) );
		}
	}
	return kept.reverse();
}

/** The public posts that the filter takes, oldest first. */
export async function gatherPosts(
	file: string,
	filter: PostFilter,
	options: ReadOptions,
	drops: Drops
): Promise< { read: number; posts: HousePost[] } > {
	let posts: HousePost[] = [];
	let read = 0;
	let order = options.dateOrder;
	for await ( const entry of entriesOf( file, filter, options ) ) {
		read++;
		const { place } = entry;
		if ( entry.kind === 'bad' ) {
			drops.add( 'unreadable', { place, detail: entry.failure.message } );
			continue;
		}
		if ( entry.kind === 'skipped' ) {
			drops.add( entry.cause, { place } );
			continue;
		}
		const { headline, body, asides, date, hidden } = entry.post;
		if ( hidden ) {
			drops.add( hidden, { place } );
			continue;
		}
		if ( ! order && ordersOf( date ).length === 2 ) {
			order = await dateOrderOf(
				entriesOf( file, filter, options ),
				place,
				date
			);
		}
		const moment = momentOf( date, order );
		const outcome =
			filterOut( entry.post, moment, filter ) ??
			languageOrRefusal( entry.post );
		if ( typeof outcome !== 'string' ) {
			drops.add( outcome.reason, {
				place,
				headline: headline.slice( 0, 200 ),
				detail: outcome.detail,
			} );
		} else if ( filter.language && outcome !== filter.language ) {
			drops.add( 'language', { place, headline, detail: outcome } );
		} else {
			posts.push( {
				place,
				headline,
				body,
				asides,
				lang: outcome,
				moment: moment ?? '',
			} );
		}
		if ( posts.length >= 1.5 * MOST_POSTS ) {
			posts = thinned( posts, drops );
		}
	}
	return { read, posts: thinned( posts, drops ) };
}
