import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWritten } from '../../src/training/examples/written.ts';
import { jsonLines } from '../fixtures/cli.ts';
import { scratchFolder } from '../fixtures/scratch.ts';

/** The project's own articles, a day apart and oldest first. No headline has a digit, so none fails its number check. */
export function postsOf( count, lang = 'en' ) {
	return readWritten( lang )
		.map( ( { sentences, headlines } ) => ( {
			headline: headlines.find(
				( { kind, text } ) => kind === 'plain' && ! /\d/.test( text )
			)?.text,
			body: sentences.join( lang === 'en' ? ' ' : '' ),
		} ) )
		.filter( ( { headline } ) => headline )
		.slice( 0, count )
		.map( ( post, day ) => ( {
			...post,
			date: new Date( Date.UTC( 2020, 0, 1 + day ) )
				.toISOString()
				.slice( 0, 10 ),
		} ) );
}

export function fileOf( name, content ) {
	const file = join( scratchFolder(), name );
	writeFileSync(
		file,
		Array.isArray( content ) ? jsonLines( ...content ) : content
	);
	return file;
}
