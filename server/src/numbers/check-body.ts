import type { NumberFinding } from '../contract/numbers.ts';
import type { Article } from './article.ts';
import { checkFigure } from './check-numbers.ts';
import { withKeys, type Part, type Unkeyed } from './claim-key.ts';
import type { ValueProcessModel } from './model/schema.ts';
import { checkOwnArithmetic } from './own-arithmetic.ts';
import type { Quantity } from './quantity.ts';
import { readPassage } from './read/passage.ts';

const CREDIT =
	/\b(?:photo(?:graph)?s?|pictures?|images?|credit|source|illustration|graphic)(?::|\/| by\b)|©|\((?:ap|afp|reuters|getty)\b|(?:图片?来?源|摄影|供图|来源|图)[:/]/;

/** A caption's dates, ranks and credits are about the picture. */
function mayRestate( { kind, span }: Quantity, creditAt: number ): boolean {
	return (
		[ 'amount', 'multiple', 'score' ].includes( kind ) &&
		( creditAt < 0 || span.start < creditAt )
	);
}

/** A caption may add a detail, such as an age. A sum of money, a percentage or a toll should be in the body too. */
function needsBacking( { unit, scale, outcome }: Quantity ): boolean {
	return (
		[ 'money', 'percent', 'points' ].includes( unit?.dimension ?? '' ) ||
		scale >= 1e4 ||
		outcome !== undefined
	);
}

/** No article comes near this, and it bounds the time that a request can take. */
const MOST_FIGURES = 300;

/** The reporting, then each aside. */
export function partsOf( article: Article ): Part[] {
	return [
		{ passage: article, start: 0 },
		...article.asides.map( ( { start, end } ) => ( {
			passage: readPassage(
				article.body.slice( start, end ),
				article.lang
			),
			start,
		} ) ),
	];
}

function checkAsides(
	asides: Part[],
	article: Article,
	model?: ValueProcessModel
): Unkeyed[] {
	return asides
		.flatMap( ( { passage, start } ) => {
			const creditAt = passage.folded.search( CREDIT );
			return passage.quantities
				.filter( ( figure ) => mayRestate( figure, creditAt ) )
				.map( ( figure ) => ( { figure, passage, start } ) );
		} )
		.slice( 0, MOST_FIGURES )
		.flatMap( ( { figure, passage, start } ) => {
			const finding = checkFigure( figure, passage, article, model );
			const isSure =
				finding?.status === 'supported' ||
				finding?.fix !== undefined ||
				needsBacking( figure );
			return finding && isSure
				? {
						...finding,
						start: start + finding.start,
						end: start + finding.end,
				  }
				: [];
		} );
}

/** Checks the asides against the rest of the body, and the body's own arithmetic. Offsets are into the body. */
export function checkBody(
	article: Article,
	model?: ValueProcessModel
): NumberFinding[] {
	const parts = partsOf( article );
	return withKeys(
		[
			...checkAsides( parts.slice( 1 ), article, model ),
			...checkOwnArithmetic( article ),
		],
		parts
	).sort( ( a, b ) => a.start - b.start );
}
