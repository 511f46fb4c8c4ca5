import { extname } from 'node:path';
import { readCsv } from './csv.ts';
import type { Entry } from './entry.ts';
import { readJsonLines } from './json-lines.ts';
import { peek } from './peek.ts';
import { textOf } from './text.ts';
import { readWxr } from './wxr.ts';

export interface ArchiveOptions {
	/** Such as `big5`. By default the bytes tell. */
	encoding?: string;
	/** Which of a WordPress export's items are posts. */
	postTypes?: string[];
}

type Format = 'wxr' | 'jsonl' | 'csv' | 'empty';

function formatOf(
	name: string,
	top: string,
	whole: boolean
): Format | undefined {
	const start = top.trimStart();
	if ( ! start ) {
		return whole ? 'empty' : undefined;
	}
	if ( /^\[\s*(?:\{|$)/.test( start ) ) {
		throw new Error(
			'The file is one JSON list. Write one post a line (JSON Lines), as `jq -c ".[]"` does.'
		);
	}
	const extension = extname( name ).toLowerCase();
	if ( start.startsWith( '<' ) || [ '.xml', '.wxr' ].includes( extension ) ) {
		return 'wxr';
	}
	// A bad first line does not make JSON Lines something else.
	return [ '.jsonl', '.ndjson' ].includes( extension ) ||
		( extension !== '.csv' && /^(?:.*\n\s*)?\{/.test( start ) )
		? 'jsonl'
		: 'csv';
}

/** Yields each post as it is read, in order. A fault of one row is an entry; a fault of the whole file is thrown. */
export async function* readArchive(
	name: string,
	bytes: AsyncIterable< Buffer >,
	{ encoding, postTypes = [ 'post' ] }: ArchiveOptions = {}
): AsyncGenerator< Entry > {
	const { found: format, from } = await peek(
		textOf( bytes, encoding ),
		( top, whole ) => formatOf( name, top, whole )
	);
	if ( format === 'wxr' ) {
		yield* readWxr( from( 0 ), postTypes );
	} else if ( format === 'jsonl' ) {
		yield* readJsonLines( from( 0 ) );
	} else if ( format === 'csv' ) {
		yield* readCsv( from( 0 ) );
	}
}
