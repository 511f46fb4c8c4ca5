/** Brings plugin/languages/*.po into line with the source, and lists what is left to translate. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { inProject } from '../site/paths.ts';
import { faultsOf, readCatalogues, withStrings } from './catalogue.ts';
import { DOMAIN, sourceStrings } from './source-strings.ts';

const folder = inProject( 'plugin', 'languages' );
const strings = sourceStrings( inProject( 'plugin' ) );

for ( const [ locale, catalogue ] of readCatalogues( folder ) ) {
	writeFileSync(
		join( folder, `${ DOMAIN }-${ locale }.po` ),
		po.compile( withStrings( catalogue, strings ), { foldLength: 0 } )
	);
	for ( const fault of faultsOf( catalogue, strings ) ) {
		console.log( `${ locale }: ${ fault }` );
	}
}
