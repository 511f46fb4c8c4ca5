import { describeFailure } from '../contract/failure.ts';
import type { ArticleFile } from './input/article.ts';
import { itemsOf, type Item } from './input/items.ts';
import { print } from './print.ts';
import { printable } from './report.ts';
import { withEngine, type EngineFor, type ModelChoice } from './with-engine.ts';

export const EXIT = { clean: 0, findings: 1, failed: 2 };

interface Outcome {
	result: object;
	report: string;
	status: number;
}

export interface Task {
	/** The input that an article file stands for. */
	fromArticle: ( article: ArticleFile ) => object;
	/** From the flags. A line's own fields come first. */
	defaults: object;
	run: ( fields: unknown, engineFor: EngineFor ) => Promise< Outcome >;
}

function isRecord( value: unknown ): value is Record< string, unknown > {
	return typeof value === 'object' && !! value && ! Array.isArray( value );
}

function fieldsOf( item: Item, task: Task ): unknown {
	if ( item.kind === 'bad-line' ) {
		throw item.failure;
	}
	const fields =
		item.kind === 'line' ? item.fields : task.fromArticle( item.article );
	return isRecord( fields ) ? { ...task.defaults, ...fields } : fields;
}

function idOf( item: Item ): unknown {
	return item.kind === 'line' && isRecord( item.fields )
		? item.fields.id ?? null
		: null;
}

/** Offsets are into the text that was read from an article file, which the caller has not seen. */
function textOf( item: Item ): { body?: string } {
	return item.kind === 'article' ? { body: item.article.body } : {};
}

function headingOf( item: Item ): string {
	if ( item.kind === 'article' ) {
		return '';
	}
	const id = idOf( item );
	const name = id === null ? '' : ` (${ JSON.stringify( id ) })`;
	return `${ printable( `Line ${ item.number }${ name }` ) }\n`;
}

async function outcomeOf(
	item: Item,
	task: Task,
	engineFor: EngineFor
): Promise< Outcome > {
	try {
		return await task.run( fieldsOf( item, task ), engineFor );
	} catch ( error ) {
		const result = describeFailure( error );
		const report = `Error: ${ printable( result.error.message ) }`;
		return { result, report, status: EXIT.failed };
	}
}

/** Prints one answer for each item, in order, and returns the exit status. */
export async function runBatch(
	file: string,
	json: boolean,
	task: Task,
	choice: ModelChoice
): Promise< number > {
	let status = EXIT.clean;
	await withEngine( async ( engineFor ) => {
		for await ( const item of itemsOf( file, json ) ) {
			const outcome = await outcomeOf( item, task, engineFor );
			status = Math.max( status, outcome.status );
			if ( json ) {
				await print(
					JSON.stringify( {
						id: idOf( item ),
						...outcome.result,
						...textOf( item ),
					} )
				);
			} else {
				await print(
					`${ headingOf( item ) }${ outcome.report }\n`,
					outcome.status === EXIT.failed
						? process.stderr
						: process.stdout
				);
			}
		}
	}, choice );
	return status;
}
