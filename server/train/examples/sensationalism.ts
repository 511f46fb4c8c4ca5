/** Prints the examples for models/sensationalism. */
import { language } from '../../src/contract/shared.ts';
import { sensationFeatures } from '../../src/headlines/sensation.ts';
import { tokensOf } from '../../src/headlines/wording.ts';
import { printExample } from './style/print.ts';
import { sensationSources } from './style/sensational.ts';

for ( const lang of language.options ) {
	for ( const { headlines, sensational, weight } of sensationSources(
		lang
	) ) {
		for ( const headline of headlines ) {
			const length = Math.min( 36, tokensOf( headline ).length );
			printExample( {
				lang,
				features: sensationFeatures( headline ),
				targets: { sensational: Number( sensational ) },
				weight,
				controls: [ `length ${ Math.floor( length / 3 ) }` ],
			} );
		}
	}
}
