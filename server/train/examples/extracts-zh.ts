/** Prints the examples for models/extracts-zh. */
import { evenly, type Published } from '../../eval/samples.ts';
import { proseOf } from '../../src/headlines/chinese/prose.ts';
import { phrasingFeatures } from '../../src/headlines/chinese/rating/phrasing.ts';
import { loadSegmenter } from '../../src/headlines/chinese/words.ts';
import { likeness } from '../../src/text/likeness.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { printPair, rowsOf } from './pairs.ts';
import { isReserved } from './rewrites.ts';

const SETS = {
	chinanews: 7000,
	cctv: 3000,
	finna: 2800,
	ithome: 1500,
	'hant-rthk': 3500,
	'hant-taiwan': 1200,
};
const OPENING = 400;
const SHORTEST = 8;
const LEAST_FIT = 0.45;

const segment = loadSegmenter();
const featuresOf = ( text: string ): string[] =>
	phrasingFeatures( segment( text ) );
const clausesOf = ( text: string ): string[] =>
	text
		.split( /[，。；：！？!?:]|(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u )
		.filter( ( clause ) => clause.length >= SHORTEST );

for ( const [ set, count ] of Object.entries( SETS ) ) {
	const rows = evenly(
		rowsOf< Published >( `news/zh-${ set }.train` ),
		count
	);
	for ( const [ row, { headline, body } ] of rows.entries() ) {
		const [ opening ] = clausesOf( headline );
		if ( ! opening || isReserved( body ) ) {
			continue;
		}
		const [ best, ...others ] = proseOf(
			sentencesOf( body.slice( 0, OPENING ) )
		)
			.flatMap( ( { text } ) => clausesOf( text ) )
			.map( ( text ) => ( { text, fit: likeness( opening, text ) } ) )
			.sort( ( a, b ) => b.fit - a.fit );
		const worse = others.filter( ( { fit } ) => fit < best!.fit - 0.15 );
		for ( const rival of evenly( worse, 2, ( row % 10 ) / 10 ) ) {
			const features = featuresOf( rival.text );
			printPair( 'form', featuresOf( opening ), features );
			if ( best!.fit >= LEAST_FIT ) {
				printPair( 'relevance', featuresOf( best!.text ), features );
			}
		}
	}
}
