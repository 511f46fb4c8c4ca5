import type { Span } from '../../contract/shared.ts';
import type { Passage } from '../../faithfulness/evidence.ts';
import { termsOf } from '../../text/terms.ts';
import { CAUSE } from '../cause.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate } from '../writer.ts';
import {
	byCloseness,
	contextOf,
	draftCandidates,
	subjectOf,
	termsIn,
} from './drafting.ts';

const QUIZ = /\b(?:name of|article|passage|the following|author|main idea)\b/i;

/** Asks the teaser back, of its payoff alone. A good answer comes from that sentence, and tells something new. */
async function isAnswered(
	teaser: string,
	{ start, end }: Span,
	{ story, engine, signal }: Brief
): Promise< boolean > {
	const sentence = story.body.slice( start, end );
	const [ answer ] = await engine.models.generate(
		{
			text: `Answer the question from the text. If the text does not say, answer "unanswerable". Question: ${ teaser } Text: ${ sentence }`,
			openings: [ '' ],
			maxTokens: 12,
		},
		signal
	);
	const asked = termsOf( teaser );
	const told = termsOf( sentence );
	return termsOf( answer!.text ).some(
		( term ) => told.includes( term ) && ! asked.includes( term )
	);
}

/** Answer first: picks a fact near the heart of the story, and asks the question that it answers. */
export async function* teasers( brief: Brief ): AsyncGenerator< Candidate[] > {
	const passages = brief.story.passages();
	const subject = subjectOf( brief );
	const subjectTerms = termsIn( subject );
	const causes = byCloseness( brief )
		.filter(
			( { passage, closeness } ) =>
				CAUSE.test( passage.text ) && closeness > 0
		)
		.map( ( { passage } ) => passage );
	const plans: [ Passage[], string[] ][] = [
		...causes.slice( 0, 1 ).map( ( cause ): [ Passage[], string[] ] => [
			[ ...subject, cause ],
			[ 'Why', 'Why', 'Why' ],
		] ),
		[
			passages.all.slice( 0, 5 ),
			[ 'Why', 'How', 'How many', 'How much', 'What' ],
		],
		[
			[ ...subject, ...passages.all.slice( 5, 10 ) ],
			[ 'Why', 'How', 'What', 'What will' ],
		],
	];
	for ( const [ context, openings ] of plans ) {
		const candidates = await draftCandidates(
			`Generate a question about this article: ${ contextOf( context ) }`,
			openings,
			brief
		);
		yield candidates
			.filter(
				( { headline } ) =>
					headline.endsWith( '?' ) &&
					! QUIZ.test( headline ) &&
					// The model slips wrong premises into its questions, and a figure is the likeliest.
					! amountsIn( headline, 'en' ).length &&
					termsOf( headline ).filter( ( term ) =>
						subjectTerms.has( term )
					).length >= 2
			)
			.map( ( { headline, merit } ) => ( {
				headline,
				// The model is surer of its questions than of its titles, and they are no better for it.
				merit: merit - 0.4,
				isAnsweredBy: ( payoff ) =>
					isAnswered( headline, payoff, brief ),
			} ) );
	}
}
