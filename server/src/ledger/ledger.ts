import { setImmediate as breathe } from 'node:timers/promises';
import { Failure } from '../contract/failure.ts';
import type { Ledger, LedgerEntry, LedgerInput } from '../contract/ledger.ts';
import { LIMITS, type Language } from '../contract/shared.ts';
import { partsOf } from '../numbers/check-body.ts';
import {
	checkBody,
	checkNumbers,
	readArticle,
	type ValueProcessModel,
} from '../numbers/index.ts';
import { readPassage } from '../numbers/read/passage.ts';
import {
	isSupported,
	languageOf,
	unsupportedReason,
} from '../text/language.ts';
import { checkAgainstSource } from './against-source.ts';
import { entriesOf } from './entries.ts';
import { indexSource, type SourceIndex } from './source-index.ts';

/** The body's entries, with what the sources say of those that the article itself does not contradict. */
async function withSources(
	entries: LedgerEntry[],
	sources: SourceIndex[],
	lang: Language,
	model: ValueProcessModel | undefined,
	signal?: AbortSignal
): Promise< LedgerEntry[] > {
	const rulings = new Map< number, Partial< LedgerEntry > >();
	const sentences = new Map(
		entries.map( ( { sentence } ) => [ sentence.start, sentence.text ] )
	);
	for ( const [ offset, text ] of sources.length ? sentences : [] ) {
		const claim = readPassage( text, lang );
		for ( const { start, end, text: figure, ...ruling } of sources.flatMap(
			( source ) => checkAgainstSource( claim, source, model )
		) ) {
			// Sources differ, as an early toll does from a later one. One that agrees is the writer's.
			const earlier = rulings.get( offset + start )?.status;
			if (
				! earlier ||
				( earlier !== 'supported' && ruling.status === 'supported' )
			) {
				rulings.set( offset + start, ruling );
			}
		}
		// Other requests get their turn, however long the article.
		await breathe( undefined, { signal } );
	}
	return entries.map( ( entry ) =>
		entry.status === 'unchecked'
			? { ...entry, ...rulings.get( entry.start ) }
			: entry
	);
}

/** Every number of a post. The headline's and the excerpt's are checked against the body, and the body's against the sources. */
export async function ledger(
	input: LedgerInput,
	model?: ValueProcessModel,
	signal?: AbortSignal
): Promise< Ledger > {
	const { headline, body, asides } = input;
	const lang = languageOf( `${ headline }\n${ body }` );
	if ( ! isSupported( lang ) ) {
		throw new Failure( 'unsupported_language', unsupportedReason( lang ) );
	}
	const article = readArticle( body, lang, asides );
	if ( article.quantities.length > LIMITS.ledgerNumbers ) {
		throw new Failure(
			'too_large',
			`The body has more than ${ LIMITS.ledgerNumbers.toLocaleString(
				'en'
			) } numbers, which is over the ledger’s limit.`
		);
	}
	const above = ( [ 'headline', 'excerpt' ] as const ).flatMap( ( field ) =>
		entriesOf(
			field,
			[ { passage: readPassage( input[ field ], lang ), start: 0 } ],
			checkNumbers( input[ field ], article, model ),
			body
		)
	);
	const inBody = entriesOf(
		'body',
		partsOf( article ),
		// That the body agrees with itself does not make it right.
		checkBody( article, model ).filter(
			( { status } ) => status !== 'supported'
		),
		body
	);
	const sources: SourceIndex[] = [];
	for ( const source of input.sources ) {
		sources.push( indexSource( source ) );
		await breathe( undefined, { signal } );
	}
	return {
		lang,
		entries: [
			...above,
			...( await withSources( inBody, sources, lang, model, signal ) ),
		],
	};
}
