/** Prints the examples for models/extracts-zh. */
import {
	extractsOf,
	formFeatures,
} from '../../src/headlines/chinese/whole-clauses/extracts.ts';
import { likeness } from '../../src/text/likeness.ts';
import { printPair, rowsOf } from './pairs.ts';

const SETS = [
	'chinanews',
	'cctv',
	'finna',
	'ithome',
	'hant-rthk',
	'hant-taiwan',
];
const RIVALS = 3;

for ( const set of SETS ) {
	rowsOf< { headline: string; body: string } >(
		`news/zh-${ set }.train`
	).forEach( ( { headline, body }, row ) => {
		const [ best, ...others ] = extractsOf( body )
			.map( ( extract ) => ( {
				...extract,
				fit: likeness( headline, extract.headline ),
			} ) )
			.sort( ( a, b ) => b.fit - a.fit );
		const worse = others.filter( ( { fit } ) => fit < best!.fit - 0.15 );
		for ( let n = 0; n < Math.min( RIVALS, worse.length ); n++ ) {
			// Evenly spread over the article's extracts, from a start that moves with the row.
			const rival =
				worse[
					( row +
						Math.floor(
							( n * worse.length ) /
								Math.min( RIVALS, worse.length )
						) ) %
						worse.length
				]!;
			printPair(
				'form',
				formFeatures( headline ),
				formFeatures( rival.headline )
			);
			if ( best!.fit >= 0.4 ) {
				printPair( 'relevance', best!.features, rival.features );
			}
		}
	} );
}
