import { extname } from 'node:path';
import { Failure, messageOf } from '../../contract/failure.ts';
import {
	readArticleFile,
	type ArticleFile,
	type ArticleFormat,
} from './article.ts';
import { NOT_UTF8, linesOf, type Line } from './lines.ts';

/** One piece of work: a line of a JSON Lines file, or a whole article. */
export type Item =
	| { kind: 'line'; number: number; fields: unknown }
	| { kind: 'bad-line'; number: number; failure: Failure }
	| { kind: 'article'; article: ArticleFile };

type Format = ArticleFormat | 'jsonl';

const FORMATS: Record< string, Format > = {
	'.jsonl': 'jsonl',
	'.ndjson': 'jsonl',
	'.json': 'jsonl',
	'.md': 'markdown',
	'.markdown': 'markdown',
	'.html': 'html',
	'.htm': 'html',
};

function formatOf( file: string, firstLine: string, json: boolean ): Format {
	const extension = extname( file ).toLowerCase();
	if ( FORMATS[ extension ] ) {
		return FORMATS[ extension ];
	}
	const start = firstLine.trimStart();
	// With --json, a first line that is not JSON is a bad line, and not the start of an article.
	if ( start.startsWith( '{' ) || ( json && extension !== '.txt' ) ) {
		return 'jsonl';
	}
	if ( start.startsWith( '<' ) ) {
		return 'html';
	}
	return /^(?:# |---\s*$)/.test( start ) ? 'markdown' : 'text';
}

function itemOf( line: Line, number: number ): Item {
	const bad = ( cause: string ): Item => ( {
		kind: 'bad-line',
		number,
		failure: new Failure( 'invalid_json', `Line ${ number } ${ cause }` ),
	} );
	try {
		return line === null
			? bad( NOT_UTF8 )
			: { kind: 'line', number, fields: JSON.parse( line ) };
	} catch ( error ) {
		return bad(
			`is not valid JSON (${ messageOf(
				error
			) }). Each line must hold one whole object.`
		);
	}
}

/** Yields JSON lines as they arrive, so that a program can hold a conversation over the pipes. */
export async function* itemsOf(
	file: string,
	json: boolean
): AsyncGenerator< Item > {
	let format: Format | undefined;
	let number = 0;
	const article: string[] = [];
	for await ( const line of linesOf( file ) ) {
		number++;
		const blank = line?.trim() === '';
		if ( blank && ( format ?? 'jsonl' ) === 'jsonl' ) {
			continue;
		}
		format ??= formatOf( file, line ?? '', json );
		if ( format === 'jsonl' ) {
			yield itemOf( line, number );
		} else if ( line === null || line.includes( '\0' ) ) {
			throw new Error(
				`${ file } is not a text, Markdown or HTML file, or its line ${ number } ${ NOT_UTF8 }`
			);
		} else {
			article.push( line );
		}
	}
	if ( ! format ) {
		const empty = `${ file === '-' ? 'Standard input' : file } is empty.`;
		// No lines is a valid batch, but no text is not an article.
		if ( formatOf( file, '', json ) !== 'jsonl' ) {
			throw new Error( empty );
		}
		console.error( empty );
	} else if ( format !== 'jsonl' ) {
		yield {
			kind: 'article',
			article: readArticleFile( article.join( '\n' ), format ),
		};
	}
}
