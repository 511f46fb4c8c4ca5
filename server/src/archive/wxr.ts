import sax from 'sax';
import type { Entry, Pieces } from './entry.ts';
import { badEntry, entryOf } from './post.ts';

const WANTED = new Set( [
	'title',
	'link',
	'pubDate',
	'category',
	'content:encoded',
	'excerpt:encoded',
	'wp:post_id',
	'wp:post_date',
	'wp:post_type',
	'wp:status',
	'wp:post_password',
] );

interface Item {
	line: number;
	texts: Record< string, string >;
	sections: string[];
	fault?: string;
}

function entryOfItem( item: Item, postTypes: string[] ): Entry {
	const text = ( name: string ): string => item.texts[ name ]?.trim() ?? '';
	const place = `The item at line ${ item.line }`;
	const id = text( 'wp:post_id' ) || null;
	const type = text( 'wp:post_type' ) || 'post';
	const status = text( 'wp:status' ) || 'publish';
	if ( ! postTypes.includes( type ) ) {
		return {
			kind: 'skipped',
			place,
			id,
			cause: 'type',
			reason: `of type ${ type }`,
		};
	}
	if ( status !== 'publish' ) {
		return {
			kind: 'skipped',
			place,
			id,
			cause: 'unpublished',
			reason: 'not published',
		};
	}
	if ( item.fault ) {
		return badEntry( place, id, item.fault );
	}
	return entryOf( place, {
		id,
		headline: text( 'title' ),
		body: text( 'content:encoded' ).replace( /\r\n?/g, '\n' ),
		excerpt: text( 'excerpt:encoded' ),
		date: text( 'wp:post_date' ) || text( 'pubDate' ),
		section: item.sections,
		url: text( 'link' ),
		type,
		password: text( 'wp:post_password' ),
	} );
}

/** A WordPress export's published posts. Comments and post meta pass by without being held. */
export async function* readWxr(
	pieces: Pieces,
	postTypes: string[]
): AsyncGenerator< Entry > {
	const parser = sax.parser( true );
	const ready: Entry[] = [];
	const path: string[] = [];
	let item: Item | undefined;
	let isSection = false;
	let ended = false;

	parser.onopentag = ( { name, attributes } ) => {
		path.push( name );
		if ( path[ 0 ] !== 'rss' ) {
			throw new Error(
				`The file begins with <${ name }>, so it is not a WordPress export. Make one in Tools > Export.`
			);
		}
		if ( name === 'item' && ! item ) {
			item = { line: parser.line + 1, texts: {}, sections: [] };
		}
		// Tags are written as categories too, in another domain.
		isSection = ( attributes.domain ?? 'category' ) === 'category';
	};
	parser.ontext = parser.oncdata = ( text ) => {
		const [ parent, name = '' ] = path.slice( -2 );
		if ( item && parent === 'item' && WANTED.has( name ) ) {
			item.texts[ name ] = ( item.texts[ name ] ?? '' ) + text;
		}
	};
	parser.onclosetag = ( name ) => {
		path.pop();
		ended = path.length === 0;
		if ( item && name === 'category' ) {
			item.sections.push( isSection ? item.texts.category ?? '' : '' );
			delete item.texts.category;
		} else if ( item && ! path.includes( 'item' ) ) {
			ready.push( entryOfItem( item, postTypes ) );
			item = undefined;
		}
	};
	parser.onerror = ( { message } ) => {
		// A bare ampersand is kept as it stands, and loses nothing.
		if ( item && ! /entity/i.test( message ) ) {
			item.fault ??= `is not well-formed XML: ${
				message.split( '\n' )[ 0 ]
			} at line ${ parser.line + 1 }.`;
		}
		parser.resume();
	};

	for await ( const piece of pieces ) {
		parser.write( piece );
		yield* ready.splice( 0 );
	}
	if ( ! ended ) {
		yield badEntry(
			`Line ${ parser.line + 1 }`,
			item?.texts[ 'wp:post_id' ]?.trim() ?? null,
			'ends the file before </rss>. The export was cut short; make it again.'
		);
	}
}
