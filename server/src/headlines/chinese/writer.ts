import type { ForwardReference } from '../../contract/shared.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { proposeTypes } from '../forward-references/proposer.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import type { Composition } from './compose.ts';

export const LONGEST = 34;
const SENTENCES = 40;

function composed( { story, engine, headline, maxLength, types, signal }: Brief ): Promise< Composition > {
	// The passages leave out pull quotes and captions, but they also split a long sentence.
	const starts = new Set( story.passages().all.map( ( { start } ) => start ) );
	const sentences = sentencesOf( story.body )
		.filter( ( { start } ) => starts.has( start ) )
		.slice( 0, SENTENCES );
	return engine.models.compose( { sentences, headline, maxLength, types }, signal );
}

function teasersIn( { statements, teasers }: Composition, { engine, headline: original, types }: Brief ): Candidate[] {
	const proposed: Record< ForwardReference, number > = proposeTypes(
		original ?? statements[ 0 ]?.headline ?? '',
		'zh',
		engine.style
	);
	return teasers
		.filter( ( { type } ) => types?.includes( type ) ?? true )
		.map( ( { headline, merit, type } ) => ( {
			headline,
			merit: merit + proposed[ type ] / 5,
		} ) );
}

export const writeChinese: Writer = ( brief ) => {
	let composition: Promise< Composition > | undefined;
	async function* batch( choose: ( all: Composition ) => Candidate[] ): AsyncGenerator< Candidate[] > {
		yield choose( await ( composition ??= composed( brief ) ) );
	}
	return {
		plain: batch( ( { statements } ) => statements ),
		number: batch( ( { statements } ) =>
			statements.filter( ( { headline } ) => amountsIn( headline, 'zh' ).length )
		),
		teaser: batch( ( all ) => teasersIn( all, brief ) ),
	};
};
