import type {
	Bound,
	Direction,
	Outcome,
	Period,
	Role,
	Unit,
} from '../quantity.ts';
import type { Phrases, WordList } from './phrases.ts';

/** Words that tell how the figures of a sentence belong together. */
export interface Cues {
	/** "could", "faces": the claim already says that the figure is not certain. */
	possibility: WordList;
	/** "last year", "against": one figure is set beside another. */
	comparison: WordList;
	/** "more", "short", "margin": the claim is about a gap. */
	gap: WordList;
	/** "of", "among": one figure is part of another. */
	part: WordList;
	/** "total", "target": the figure is a whole. */
	whole: WordList;
	/** "and", "another": figures are listed together. */
	addition: WordList;
	each: WordList;
	/** "this year", with the number of years from now. */
	relativeYear: Phrases< number >;
	/** "last month", "yesterday": a date that the text does not spell out. */
	relativeDate: WordList;
	/** "ago", "later", with the sign of the step in time. */
	timeStep: Phrases< number >;
	/** "turns", "anniversary": the claim is an age. */
	age: WordList;
	/** "inflation", "growth": the thing that moves is itself a change. */
	rate: WordList;
	balance: Phrases< 'profit' | 'loss' >;
	/** Words that any figure may have beside it, so that they tell none from another. */
	neutral: WordList;
	/** "ways", "tips": the claim counts the article's own items. */
	listed: WordList;
	/** Whether the side named before the word won. */
	result: Phrases< 'won' | 'lost' >;
}

/** Everything that the reader knows about one language. Chinese is in simplified script. */
export interface Lexicon {
	/** Numerals that claim nothing: idioms and well-known names. */
	idioms: RegExp;
	/** "Route", "Windows": the number after it is a name. */
	naming: WordList;
	unitsBefore: Phrases< Unit >;
	/** The first unit is the likelier. */
	unitsAfter: Phrases< Unit[] >;
	hedgesBefore: Phrases< Bound >;
	hedgesAfter: Phrases< Bound >;
	negatives: WordList;
	periodsBefore: Phrases< Period >;
	periodsAfter: Phrases< Period >;
	movements: Phrases< Direction >;
	/** Those that follow their figure: "a 5% rise", "5% lower". */
	movementsAfter: Phrases< Direction >;
	roles: Phrases< Role >;
	outcomes: Phrases< Outcome >;
	people: WordList;
	/** Matches, at its `lastIndex`, the words that name what a figure counts. */
	counted: RegExp;
	/** Matches, at its `lastIndex`, a word that shows the figure before it to be a count of things. */
	plural: RegExp;
	/** What stands between the two ends of a range. */
	rangeLink: RegExp;
	/** How many characters hold a few words. */
	reach: number;
	cues: Cues;
}
