import { sentencesOf } from '../../text/sentences.ts';
import { proposeTypes } from '../forward-references/proposer.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import type { Composition } from './compose.ts';

/** Latin letters are half as wide, so only a headline with many of them comes near this. */
export const LONGEST = 42;
const SENTENCES = 40;
/** A candidate with less chance of being usable only makes up the numbers. */
const SURE = 0.75;

function composed( {
	story,
	engine,
	headline,
	maxLength,
	signal,
}: Brief ): Promise< Composition > {
	// The passages leave out pull quotes and captions, but they also split a long sentence.
	const starts = new Set(
		story.passages().all.map( ( { start } ) => start )
	);
	const sentences = sentencesOf( story.body )
		.filter( ( { start } ) => starts.has( start ) )
		.slice( 0, SENTENCES );
	return engine.models.compose( { sentences, headline, maxLength }, signal );
}

function teasersIn(
	{ statements, teasers }: Composition,
	{ engine, headline: original, types }: Brief
): Candidate[] {
	const proposed = proposeTypes(
		original ?? statements[ 0 ]?.headline ?? '',
		'zh',
		engine.style
	);
	return teasers
		.filter( ( { type } ) => types?.includes( type ) ?? true )
		.map( ( { headline, merit, usable, type } ) => ( {
			headline,
			merit: merit + proposed[ type ] / 10,
			isSpare: usable < SURE,
		} ) );
}

function statementsIn( { statements }: Composition ): Candidate[] {
	return statements.map( ( { headline, merit, usable } ) => ( {
		headline,
		merit,
		isSpare: usable < SURE,
	} ) );
}

export const writeChinese: Writer = ( brief ) => {
	let composition: Promise< Composition > | undefined;
	async function* batch(
		choose: ( all: Composition ) => Candidate[]
	): AsyncGenerator< Candidate[] > {
		yield choose( await ( composition ??= composed( brief ) ) );
	}
	return {
		plain: batch( statementsIn ),
		number: batch( ( all ) =>
			statementsIn( all ).filter(
				( { headline } ) => amountsIn( headline, 'zh' ).length
			)
		),
		teaser: batch( ( all ) => teasersIn( all, brief ) ),
	};
};
