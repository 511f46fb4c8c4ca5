/** Plain headlines from both writers, the network and the rules, rated alike. */
import { cuttingsOf } from './cuttings/index.ts';
import type { Desk, Generator, Wording } from './drafting.ts';
import { chanceOf, valueOf } from './rating/choice.ts';
import { featuresFor, type Features, type Version } from './rating/features.ts';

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

export function statementsOf(
	desk: Desk,
	drafts: Version[],
	longest: number,
	{ extracts, choice }: Pick< Generator, 'extracts' | 'choice' >
): Statement[] {
	const versions = new Map< string, Version >();
	for ( const version of [
		...cuttingsOf( desk.outline, longest ),
		...drafts.toSorted( ( a, b ) => b.fluency! - a.fluency! ),
	] ) {
		const headline = desk.textOf( version.pieces );
		const known = versions.get( headline ) ?? version;
		versions.set( headline, {
			...known,
			fluency: known.fluency ?? version.fluency,
		} );
	}
	const featuresOf = featuresFor( desk, extracts );
	return [ ...versions ].map( ( [ headline, version ] ) => {
		const features = featuresOf( version );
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
