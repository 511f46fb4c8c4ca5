/** Prints our suggestions for the fresh articles, for blind.ts. Usage: tsx ours.ts DATA */
import { engineOn } from '../../src/check/engine.ts';
import { language } from '../../src/contract/shared.ts';
import { suggest } from '../../src/headlines/suggest.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { readSettings } from '../../src/settings.ts';
import { freshArticles } from './fresh.ts';

const runtime = new Runtime( readSettings(), { whileDownloading: 'wait' } );
try {
	const engine = engineOn( runtime );
	for ( const lang of language.options ) {
		const articles = freshArticles( process.argv[ 2 ] ?? '.', lang );
		for ( const [ index, { body } ] of articles.entries() ) {
			const { suggestions } = await suggest( { body, count: 5 }, engine );
			for ( const { headline } of suggestions ) {
				console.log( JSON.stringify( { lang, index, headline } ) );
			}
		}
	}
} finally {
	runtime.close();
}
