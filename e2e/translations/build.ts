/** Compiles plugin/languages/*.po, for PHP and for each built script. */
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { inProject } from '../site/paths.ts';
import { readCatalogues } from './catalogue.ts';
import { compile } from './compile.ts';

const scripts = readdirSync( inProject( 'plugin', 'build' ) )
	.filter( ( file ) => file.endsWith( '.js' ) )
	.map( ( file ) => `build/${ file }` )
	// A stylesheet's entry leaves an empty script.
	.filter( ( path ) => statSync( inProject( 'plugin', path ) ).size > 0 );

for ( const [ locale, catalogue ] of readCatalogues(
	inProject( 'plugin', 'languages' )
) ) {
	compile( locale, catalogue, scripts ).forEach( ( content, name ) =>
		writeFileSync( inProject( 'plugin', 'languages', name ), content )
	);
}
