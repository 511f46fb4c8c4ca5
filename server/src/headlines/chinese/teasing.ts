/** Teasers, answer first: each holds back a fact that the article is known to give. */
import { Converter } from 'opencc-js/cn2t';
import type { ForwardReference } from '../../contract/shared.ts';
import type { Desk } from './drafting.ts';
import { chanceOf, type ChoiceModels, type Features } from './rating/choice.ts';
import { teaserFeatures } from './rating/teaser-features.ts';
import type { Statement } from './statements.ts';
import { blankingsOf } from './teasers/blanking.ts';
import { followUpsOf } from './teasers/follow-ups.ts';
import { ownQuestionsOf } from './teasers/own-questions.ts';
import { quotingsOf } from './teasers/quoting.ts';
import { storiesIn } from './teasers/tease.ts';

export interface Teaser {
	headline: string;
	type: ForwardReference;
	features: Features;
	/** The chance that it is fluent, true and usable. */
	usable: number;
}

const toTraditional = Converter( { from: 'cn', to: 'tw' } );

function isTraditional( { source }: Desk ): boolean {
	const han = source.tokens.filter( ( { key } ) =>
		/^\p{sc=Han}+$/u.test( key )
	);
	return (
		han.filter( ( { text, key } ) => text !== key ).length > han.length / 8
	);
}

export function teasersOf(
	desk: Desk,
	statements: Statement[],
	choice: ChoiceModels
): Teaser[] {
	const inScript = isTraditional( desk ) ? toTraditional : String;
	const stories = storiesIn( statements );
	const teasers = [
		...blankingsOf( desk.outline, statements ),
		...ownQuestionsOf( desk.outline ),
		...quotingsOf( desk, stories ),
		...stories.flatMap( ( story ) => followUpsOf( desk.outline, story ) ),
	]
		.map( ( tease ) => {
			const features = teaserFeatures( tease, desk );
			return {
				headline: desk.textOf(
					tease.pieces.map( ( { key, place } ) => ( {
						key: place < 0 ? inScript( key ) : key,
						place,
					} ) )
				),
				type: tease.type,
				features,
				usable: chanceOf( features, choice.teaser ),
			};
		} )
		.sort( ( a, b ) => a.usable - b.usable );
	// Of two that read the same, the later and better one stays.
	return [
		...new Map(
			teasers.map( ( each ) => [ each.headline, each ] )
		).values(),
	];
}
