import { checkByModel, checkByRule } from '../check/check.ts';
import { withVerdict } from '../check/verdict.ts';
import type { RequestedStyle, Suggestion } from '../contract/suggest.ts';
import { misspelledNames } from '../faithfulness/names/misspelled.ts';
import { containment } from '../text/likeness.ts';
import type { Explained } from './remarks.ts';
import { withFixes } from './repair.ts';
import { styleOf } from './style.ts';
import { TOO_ALIKE, lengthOf, type Brief, type Candidate } from './writer.ts';

// A machine's headline gets less benefit of the doubt than an editor's. Between the two, it is a spare.
const LEAST_SUPPORT = 0.45;
const SURE_SUPPORT = 0.75;

const REJECTIONS = {
	unsupported: 'did not pass the check',
	long: 'were too long',
	repeated: 'were too like another',
	style: 'were in another style',
	doubtful: 'were too doubtful',
};
type Rejection = keyof typeof REJECTIONS;

/** Takes in the candidates that pass the check, and counts why the others did not. */
export class Shortlist {
	#brief: Brief;
	#styles: RequestedStyle[];
	#shown: string[];
	#tried: Set< string >;
	#rejected = new Map< Rejection, number >();
	#passed: { suggestion: Suggestion; rank: number }[] = [];
	#spares = new Map< string, Candidate >();
	#takesSpares = false;
	/** How many candidates have cost a run of a model. */
	spent = 0;

	constructor( brief: Brief, styles: RequestedStyle[], exclude: string[] ) {
		this.#brief = brief;
		this.#styles = styles;
		// A shorter form of a headline that no longer fits is just what is wanted.
		this.#shown = exclude.filter(
			( seen ) => lengthOf( seen ) <= brief.maxLength
		);
		this.#tried = new Set(
			[ brief.headline ?? '', ...exclude ].map( ( seen ) =>
				seen.toLowerCase()
			)
		);
	}

	get size(): number {
		return this.#passed.length;
	}

	/** The candidates that were set aside as doubtful, best first. From now on they are considered. */
	releaseSpares(): Candidate[] {
		this.#takesSpares = true;
		return [ ...this.#spares.values() ].sort(
			( a, b ) => b.merit - a.merit
		);
	}

	async consider( candidate: Candidate ): Promise< Suggestion | undefined > {
		const outcome = await this.#judge( candidate );
		if ( typeof outcome === 'string' ) {
			this.#rejected.set(
				outcome,
				( this.#rejected.get( outcome ) ?? 0 ) + 1
			);
			return undefined;
		}
		if ( outcome ) {
			const { appeal = 0, faithfulness } = outcome;
			const rank =
				candidate.merit + 0.2 * appeal + 0.5 * faithfulness!.score;
			this.#passed.push( { suggestion: outcome, rank } );
			this.#shown.push( outcome.headline );
		}
		return outcome;
	}

	bestFirst(): Suggestion[] {
		return this.#passed
			.toSorted( ( a, b ) => b.rank - a.rank )
			.map( ( { suggestion } ) => suggestion );
	}

	whyNoMore(): Explained {
		const rejected = [ ...this.#rejected ];
		if ( this.#spares.size ) {
			rejected.push( [ 'doubtful', this.#spares.size ] );
		}
		const counts = rejected.map(
			( [ rejection, count ] ) =>
				`${ count } ${ REJECTIONS[ rejection ].replace(
					'were',
					count === 1 ? 'was' : 'were'
				) }`
		);
		const note = counts.length
			? `No more could be offered. Of the candidates, ${ new Intl.ListFormat(
					'en-GB'
			  ).format( counts ) }.`
			: 'No more could be written from this article.';
		const reasons = rejected.map( ( [ code, count ] ) => ( {
			code,
			count,
		} ) );
		return { note, remarks: [ { code: 'fewer' }, ...reasons ] };
	}

	/** The cheap tests come first. */
	async #judge(
		candidate: Candidate
	): Promise< Suggestion | Rejection | undefined > {
		const { story, engine, maxLength, strictness, signal } = this.#brief;
		const key = candidate.headline.toLowerCase();
		if ( this.#takesSpares ) {
			this.#spares.delete( key );
		} else if ( candidate.isSpare || this.#spares.has( key ) ) {
			this.#spares.set( key, this.#spares.get( key ) ?? candidate );
			return undefined;
		}
		const drafted = checkByRule( candidate.headline, story, engine );
		const counted = withFixes( drafted.headline, drafted.numbers );
		const headline = candidate.isOriginal
			? withFixes(
					counted,
					misspelledNames( counted, story.passages(), story.lang )
			  )
			: counted;
		if ( this.#tried.has( headline.toLowerCase() ) ) {
			return undefined;
		}
		this.#tried.add( headline.toLowerCase() );
		if ( lengthOf( headline ) > maxLength ) {
			return 'long';
		}
		if (
			! candidate.isOriginal &&
			this.#shown.some(
				( shown ) => containment( shown, headline ) > TOO_ALIKE
			)
		) {
			return 'repeated';
		}
		const findings =
			headline === drafted.headline
				? drafted
				: checkByRule( headline, story, engine );
		if ( ! styleOf( findings, story.lang, this.#styles ) ) {
			return 'style';
		}
		if ( withVerdict( findings ).verdict !== 'supported' ) {
			return 'unsupported';
		}
		this.spent++;
		const check = await checkByModel( findings, story, engine, {
			strictness,
			signal,
		} );
		// The model knows teasers that the rules do not.
		const style = styleOf( check, story.lang, this.#styles );
		if ( ! style ) {
			return 'style';
		}
		const score = candidate.isOriginal ? 1 : check.faithfulness!.score;
		if ( check.verdict !== 'supported' || score < LEAST_SUPPORT ) {
			return 'unsupported';
		}
		const opinion = await candidate.proofread?.( headline );
		if ( opinion === 'false' ) {
			return 'unsupported';
		}
		const isDoubtful = score < SURE_SUPPORT || opinion === 'doubtful';
		if ( isDoubtful && ! this.#takesSpares ) {
			this.#spares.set( key, candidate );
			this.#tried.delete( headline.toLowerCase() );
			return undefined;
		}
		return { ...check, style };
	}
}
