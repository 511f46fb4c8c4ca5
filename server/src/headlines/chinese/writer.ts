import type { Style } from '../../contract/suggest.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { proposeTypes } from '../forward-references/proposer.ts';
import { amountsIn } from '../style.ts';
import {
	lengthOf,
	type Brief,
	type Candidate,
	type Writer,
} from '../writer.ts';
import type { Composition } from './compose.ts';
import { planOf, type Choice } from './plan.ts';

/** Latin letters are half as wide, so only a headline with many of them comes near this. */
export const LONGEST = 42;
const SENTENCES = 40;
const ANY: Required< Brief >[ 'wanted' ] = {
	count: 5,
	styles: [ 'plain', 'number', 'teaser' ],
	exclude: [],
};
/** They stand by in case one of the plan fails the check. */
const MOST_SPARES = 20;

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

type Option = Choice & { styles: Style[] };

function optionsIn(
	{ statements, teasers }: Composition,
	{ engine, headline: original, types }: Brief
): Option[] {
	const proposed = proposeTypes(
		original ?? statements[ 0 ]?.headline ?? '',
		'zh',
		engine.style
	);
	return [
		...statements.map(
			( statement ): Option => ( {
				...statement,
				isTeaser: false,
				styles: amountsIn( statement.headline, 'zh' ).length
					? [ 'plain', 'number' ]
					: [ 'plain' ],
			} )
		),
		...teasers
			.filter( ( { type } ) => types?.includes( type ) ?? true )
			.map(
				( { type, ...teaser } ): Option => ( {
					...teaser,
					merit: teaser.merit + proposed[ type ] / 10,
					isTeaser: true,
					styles: [ 'teaser' ],
				} )
			),
	];
}

/** Those that go best together, and the best of the rest as spares. */
async function candidatesFor(
	brief: Brief
): Promise< ( Option & Candidate )[] > {
	const { engine, headline, maxLength, wanted = ANY } = brief;
	const options = optionsIn( await composed( brief ), brief )
		.filter( ( { styles } ) =>
			styles.some( ( style ) => wanted.styles.includes( style ) )
		)
		.sort( ( a, b ) => b.merit - a.merit );
	const { plan, spares } = planOf( options, {
		count: wanted.count,
		shown: wanted.exclude.filter(
			( seen ) => lengthOf( seen ) <= maxLength
		),
		// There, merit says more than the chance of being usable does.
		keepsBest: !! headline || engine.houseLanguages.includes( 'zh' ),
	} );
	return [
		...plan,
		...spares
			.slice( 0, MOST_SPARES )
			.map( ( spare ) => ( { ...spare, isSpare: true } ) ),
	];
}

export const writeChinese: Writer = ( brief ) => {
	let candidates: ReturnType< typeof candidatesFor > | undefined;
	async function* batch( style: Style ): AsyncGenerator< Candidate[] > {
		yield ( await ( candidates ??= candidatesFor( brief ) ) ).filter(
			( { styles } ) => styles.includes( style )
		);
	}
	return {
		plain: batch( 'plain' ),
		number: batch( 'number' ),
		teaser: batch( 'teaser' ),
	};
};
