/** Prints the examples for models/choice-zh. Its articles are those that generator-zh never saw. */
import { fileURLToPath } from 'node:url';
import { readRows } from '../../eval/rows.ts';
import type { Published } from '../../eval/samples.ts';
import { candidatesOf } from '../../src/headlines/chinese/compose.ts';
import type { Features } from '../../src/headlines/chinese/rating/choice.ts';
import { LONGEST } from '../../src/headlines/chinese/writer.ts';
import { loadGenerator } from '../../src/runtime/worker/composer.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { rouge1 } from '../../src/training/report/rouge.ts';
import { rowsOf } from './pairs.ts';
import { idOf } from './rewrites.ts';

/** The labels of one article's candidates. Each is named by the start of its own id, so no text is kept. */
interface Ratings {
	set: string;
	id: string;
	usable: string[];
	unusable: string[];
}

const SHORT_ID = 6;

const ratings = readRows< Ratings >(
	fileURLToPath( new URL( '../data/ratings-zh.jsonl', import.meta.url ) )
);
const generator = await loadGenerator();

for ( const set of new Set( ratings.map( ( row ) => row.set ) ) ) {
	const articles = new Map(
		rowsOf< Published >( `news/${ set }.train` ).map( ( row ) => [
			idOf( row.body ),
			row,
		] )
	);
	for ( const { id, usable, unusable } of ratings.filter(
		( row ) => row.set === set
	) ) {
		const article = articles.get( id );
		if ( ! article ) {
			throw new Error( `${ set }.train has no article ${ id }.` );
		}
		const { statements, teasers } = await candidatesOf(
			{ sentences: sentencesOf( article.body ), maxLength: LONGEST },
			generator
		);
		const print = (
			model: string,
			features: Features,
			target: number
		): void =>
			console.log( JSON.stringify( { model, id, features, target } ) );
		const printRated = (
			model: string,
			headline: string,
			features: Features
		): void => {
			const name = idOf( headline ).slice( 0, SHORT_ID );
			if ( usable.includes( name ) || unusable.includes( name ) ) {
				print( model, features, Number( usable.includes( name ) ) );
			}
		};
		for ( const { headline, features } of statements ) {
			print(
				'overlap',
				features,
				rouge1( headline, article.headline ) / 100
			);
			printRated( 'statement', headline, features );
		}
		for ( const { headline, features } of teasers ) {
			printRated( 'teaser', headline, features );
		}
	}
}
