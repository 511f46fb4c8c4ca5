import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import {
	byCloseness,
	contextOf,
	draftCandidates,
	subjectOf,
} from './drafting.ts';
import { teasers } from './teasers.ts';

const TITLE = 'Write a title for this article:';
const HEADLINE = 'Write a short news headline for this article:';
const DRAFTS = Array< string >( 8 ).fill( '' );

async function* statements(
	prompts: string[],
	brief: Brief
): AsyncGenerator< Candidate[] > {
	// A short article makes the same prompt twice.
	for ( const prompt of new Set( prompts ) ) {
		yield await draftCandidates( prompt, DRAFTS, brief );
	}
}

/** The opening first, and then later stretches of the article, each for another angle. */
function plainPrompts( brief: Brief ): string[] {
	const { all } = brief.story.passages();
	const stretch = ( from: number, to: number ): string =>
		contextOf( [ ...subjectOf( brief ), ...all.slice( from, to ) ] );
	const rework = brief.headline
		? [
				`${ TITLE } ${ brief.headline }. ${ stretch( 0, 0 ) }`,
				`${ HEADLINE } ${ brief.headline }. ${ stretch( 0, 0 ) }`,
		  ]
		: [];
	return [
		...rework,
		`${ TITLE } ${ stretch( 0, 6 ) }`,
		`${ HEADLINE } ${ stretch( 0, 6 ) }`,
		`${ TITLE } ${ stretch( 0, 2 ) }`,
		`${ TITLE } ${ stretch( 2, 5 ) }`,
		`${ TITLE } ${ stretch( 5, 10 ) }`,
		`${ TITLE } ${ stretch( 10, 16 ) }`,
	];
}

/** One prompt for each of the figures nearest to the heart of the story. */
function numberPrompts( brief: Brief ): string[] {
	const subject = subjectOf( brief );
	return byCloseness( brief )
		.slice( 0, 20 )
		.map( ( { passage } ) => passage )
		.filter( ( { text } ) => amountsIn( text, 'en' ).length )
		.slice( 0, 4 )
		.map( ( fact ) => `${ TITLE } ${ contextOf( [ ...subject, fact ] ) }` );
}

export const writeEnglish: Writer = ( brief ) => ( {
	plain: statements( plainPrompts( brief ), brief ),
	number: statements( numberPrompts( brief ), brief ),
	teaser: teasers( brief ),
} );
