import { basename } from 'node:path';
import { readArchive, type ArchiveOptions } from '../../archive/archive.ts';
import type { Entry } from '../../archive/entry.ts';
import { monthOf, type DateOrder } from '../../archive/month.ts';
import { check } from '../../check/check.ts';
import type { Engine } from '../../check/engine.ts';
import { checkInput, type CheckInput } from '../../contract/check.ts';
import { describeFailure } from '../../contract/failure.ts';
import { parseInput } from '../../contract/parse.ts';
import { EXIT } from '../batch.ts';
import { open } from '../input/open.ts';
import { print } from '../print.ts';
import { printable, reportCheck } from '../report.ts';
import { withEngine, type ModelChoice } from '../with-engine.ts';
import { findingsOf, type Outcome } from './outcome.ts';
import { Remarks } from './remarks.ts';
import { openReport } from './report-file.ts';
import { summaryOf } from './summary.ts';
import { Tally } from './tally.ts';

interface Flags
	extends ArchiveOptions,
		ModelChoice,
		Pick< CheckInput, 'only' | 'strictness' > {
	json?: boolean;
	report?: string;
	dateOrder?: DateOrder;
}

interface Audited {
	outcome: Outcome;
	/** For `--json`. */
	result: object;
	/** For a person. */
	text: string;
}

async function auditEntry(
	entry: Exclude< Entry, { kind: 'skipped' } >,
	{ only, strictness, dateOrder }: Flags,
	engine: Engine
): Promise< Audited > {
	const { id, place } = entry;
	const post = entry.kind === 'post' ? entry.post : undefined;
	const name = typeof id === 'string' ? id : JSON.stringify( id );
	const about = {
		name: id === null ? place : name,
		headline: post?.headline ?? '',
		url: post?.url ?? '',
		month: monthOf( post?.date ?? '', dateOrder ) ?? '',
		sections: post?.sections ?? [],
	};
	const heading = id === null ? place : `${ place } (${ name })`;
	try {
		if ( entry.kind === 'bad' ) {
			throw entry.failure;
		}
		const { headline, body, excerpt, asides, converted } = entry.post;
		const input = { headline, body, asides, only, strictness };
		const { bodyNumbers, ...rest } = await check(
			parseInput( checkInput, {
				...input,
				...( excerpt && { excerpt } ),
			} ),
			engine
		);
		const result = bodyNumbers?.length ? { ...rest, bodyNumbers } : rest;
		return {
			outcome: {
				...about,
				verdict: result.verdict,
				findings: findingsOf( result, body ),
				note: result.reason,
			},
			result: { id, ...result, ...( converted && { body } ) },
			text: `${ printable( heading ) }\n${ reportCheck( result, body ) }`,
		};
	} catch ( error ) {
		const failure = describeFailure( error );
		const note = failure.error.message;
		return {
			outcome: { ...about, verdict: 'error', findings: [], note },
			result: { id, ...failure },
			text: printable(
				`Error: ${ post ? `${ heading }: ` : '' }${ note }`
			),
		};
	}
}

async function show(
	{ outcome, result, text }: Audited,
	json = false
): Promise< void > {
	if ( json ) {
		await print( JSON.stringify( result ) );
	} else if ( outcome.verdict === 'error' ) {
		await print( `${ text }\n`, process.stderr );
	} else if ( outcome.verdict !== 'supported' || outcome.findings.length ) {
		await print( `${ text }\n` );
	}
}

function scopeOf( file: string, { only, strictness }: Flags ): string {
	return `${ file === '-' ? 'Standard input' : basename( file ) }: ${
		only
			? 'only numbers were checked'
			: `headlines were checked at ${
					strictness ?? 'standard'
			  } strictness`
	}.`;
}

/** Checks each post as it is read, and returns the exit status. */
export async function audit( file: string, flags: Flags ): Promise< number > {
	const entries = readArchive( file, await open( file ), flags );
	const report = flags.report
		? await openReport( flags.report, file )
		: undefined;
	const tally = new Tally( flags.only );
	const remarks = new Remarks();
	try {
		await withEngine( async ( engineFor ) => {
			const engine = engineFor();
			for await ( const entry of entries ) {
				if ( entry.kind === 'skipped' ) {
					remarks.skipped( entry.reason );
					continue;
				}
				const audited = await auditEntry( entry, flags, engine );
				const { outcome } = audited;
				if (
					entry.kind === 'post' &&
					entry.post.date &&
					! outcome.month
				) {
					remarks.undated( entry.place, entry.post.date );
				}
				await show( audited, flags.json );
				tally.add( outcome );
				await report?.add( outcome );
				remarks.done();
			}
		}, flags );
		const closing = remarks.closing();
		if ( ! flags.json ) {
			console.log( summaryOf( tally ) );
		}
		closing.forEach( ( line ) => console.error( line ) );
		await report?.finish(
			tally,
			[ scopeOf( file, flags ), ...closing ].join( ' ' )
		);
	} finally {
		await report?.close();
	}
	if ( tally.errors ) {
		return EXIT.failed;
	}
	const { flagged, unchecked } = tally.total;
	return flagged + unchecked ? EXIT.findings : EXIT.clean;
}
