/** Examples from published headlines: each as it ran, and a few small edits of it. */
import type { Published } from '../../../eval/samples.ts';
import type { Language } from '../../../src/contract/shared.ts';
import { forwardReferencesOf } from '../../../src/headlines/forward-references/index.ts';
import { termsOf } from '../../../src/text/terms.ts';
import { rowsOf } from '../pairs.ts';
import { editsOf } from './edits.ts';
import { sample } from '../../../src/training/examples/chance.ts';
import {
	exampleOf,
	type Claim,
	type Example,
} from '../../../src/training/examples/claims.ts';

const SETS = {
	'en-bbc': 220,
	'en-numhg': 240,
	'en-allsides': 50,
	'zh-finna': 200,
	'zh-chinanews': 50,
	'zh-hant-rthk': 50,
	'zh-hant-taiwan': 30,
	'zh-ithome': 30,
};
const EXCERPT_SIZE = 260;

/** A cut body, or one that shares little with its headline, may not hold the support. */
function isBacked( row: Published & { cut?: boolean } ): boolean {
	const told = new Set( termsOf( row.body ) );
	const terms = termsOf( row.headline );
	return (
		! row.cut &&
		terms.filter( ( term ) => told.has( term ) ).length > terms.length / 3
	);
}

export function publishedExamples(): Example[] {
	return Object.entries( SETS ).flatMap( ( [ set, count ] ) => {
		const lang = set.slice( 0, 2 ) as Language;
		const rows = sample(
			rowsOf< Published >( `news/${ set }.train` ).filter( isBacked ),
			count,
			( { headline } ) => headline
		);
		return rows.map( ( { headline, body }, i ) => {
			const forwardReferences = forwardReferencesOf( headline, lang );
			const original: Claim = {
				marked: headline,
				supported: true,
				forwardReferences,
				payoff: 'somewhere',
			};
			const example = exampleOf( set, body, [ original ], EXCERPT_SIZE );
			example.claims.push(
				...editsOf( {
					headline,
					body,
					lang,
					stranger: rows.at( i - 1 )!,
				} )
			);
			return example;
		} );
	} );
}
