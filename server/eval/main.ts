/** Prints the quality figures in docs/. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { engineOn, type Engine } from '../src/check/engine.ts';
import { announceDevice, downloadProgress } from '../src/cli/progress.ts';
import { Runtime } from '../src/runtime/runtime.ts';
import { readSettings } from '../src/settings.ts';
import { evaluateAppeal } from './appeal.ts';
import { evaluateFaithfulness } from './faithfulness.ts';
import { evaluateNumbers } from './numbers.ts';
import { STOCK_THRESHOLD, stockScore } from './stock.ts';
import { evaluateStyle } from './style.ts';
import { evaluateSuggestions } from './suggestions.ts';

const PARTS: Record<
	string,
	( data: string, engine: Engine ) => Promise< void > | void
> = {
	numbers: ( data, { models, valueProcess } ) =>
		evaluateNumbers( {
			data,
			model: valueProcess,
			entails: async ( headline, body ) =>
				( await stockScore( { headline, body }, models ) ) >=
				STOCK_THRESHOLD,
		} ),
	faithfulness: evaluateFaithfulness,
	style: evaluateStyle,
	appeal: evaluateAppeal,
	suggestions: evaluateSuggestions,
};

program
	.name( 'npm run eval --' )
	.addArgument(
		new Argument( '[parts...]', 'all, if none is named' ).choices(
			Object.keys( PARTS )
		)
	)
	.option( '--data <folder>', 'the evaluation sets', '../shared/data' )
	.parse();

const { data } = program.opts< { data: string } >();
if ( ! existsSync( join( data, 'news' ) ) ) {
	program.error(
		`${ data } does not hold the evaluation sets. Name their folder with --data; docs/results.md lists them.`
	);
}

const runtime = new Runtime( readSettings(), {
	whileDownloading: 'wait',
	onProgress: downloadProgress(),
	onDevice: announceDevice,
} );
try {
	const engine = engineOn( runtime );
	for ( const part of program.args.length
		? program.args
		: Object.keys( PARTS ) ) {
		await PARTS[ part ]!( data, engine );
	}
} finally {
	runtime.close();
}
