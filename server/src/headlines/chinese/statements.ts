/** Plain headlines from both writers, the network and the rules, rated alike. */
import { keepsNegations } from './claims.ts';
import { cuttingsOf } from './cuttings/index.ts';
import type { Desk, Generator, Wording } from './drafting.ts';
import { chanceOf, valueOf, type Features } from './rating/choice.ts';
import {
	statementFeatures,
	type Version,
} from './rating/statement-features.ts';
import { surveyOf } from './rating/survey.ts';

export interface Statement {
	headline: string;
	pieces: Wording;
	features: Features;
	/** The network's opinion of it, if the network wrote it. */
	fluency?: number;
	/** The chance that it is fluent, true and usable. */
	usable: number;
	/** The ROUGE-1 that it can expect against an editor's headline, from 0 to 1. */
	overlap: number;
}

/** No statement starts with a word that joins it to what came before. */
const JOINS =
	/(?:^|：)(?:[而及或与與、但却卻并並且也还還仍][^门門]|其[^实實]|即[^将將日]|就是|[一二三四][是、]|[使让讓][^用馆館]|是因|左右|[导導]致|造成|(?:意味|标志|標誌)[着著]|[为為]此)/;

export function statementsOf(
	desk: Desk,
	drafts: Version[],
	longest: number,
	{ extracts, choice }: Pick< Generator, 'extracts' | 'choice' >
): Statement[] {
	const versions = new Map< string, Version >();
	const all: Version[] = [
		...cuttingsOf( desk.outline, longest ),
		...drafts.toSorted( ( a, b ) => b.fluency! - a.fluency! ),
	];
	for ( const version of all ) {
		const headline = desk.textOf( version.pieces );
		const known = versions.get( headline ) ?? version;
		versions.set( headline, {
			...known,
			fluency: known.fluency ?? version.fluency,
		} );
	}
	const survey = surveyOf( desk, extracts );
	return [ ...versions ]
		.filter(
			( [ headline, { pieces } ] ) =>
				! JOINS.test( headline ) &&
				keepsNegations(
					desk.outline,
					pieces
						.map( ( { place } ) => place )
						.filter( ( place ) => place >= 0 )
				)
		)
		.map( ( [ headline, version ] ) => {
			const features = statementFeatures( version, survey );
			return {
				headline,
				pieces: version.pieces,
				features,
				fluency: version.fluency,
				usable: chanceOf( features, choice.statement ),
				overlap: valueOf( features, choice.overlap ),
			};
		} );
}
