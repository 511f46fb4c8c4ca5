/** Compares the Chinese writers by their best headline, before the check. Usage: tsx systems.ts DATA */
import { weightsOf } from '../../src/check/engine.ts';
import { rankedExtractsOf } from '../../src/headlines/chinese/whole-clauses/extracts.ts';
import { rankers } from '../../src/headlines/ranker.ts';
import { LONGEST } from '../../src/headlines/chinese/writer.ts';
import { loadComposer } from '../../src/runtime/worker/composer.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { mean, share } from '../intervals.ts';
import { newsSample } from '../samples.ts';
import { rouge1 } from '../suggestions/overlap.ts';

const SAMPLE = 100;

const compose = await loadComposer();
const extracts = weightsOf( 'extracts-zh', rankers( 'relevance', 'form' ) );
const systems: Record<
	string,
	( body: string ) => Promise< string | undefined >
> = {
	'The lead, cut to 30 characters': async ( body ) =>
		sentencesOf( body )[ 0 ]?.text.slice( 0, 30 ),
	'Whole clauses': async ( body ) =>
		rankedExtractsOf( body, extracts )[ 0 ]?.headline,
	'The generator, with whole clauses behind it': async ( body ) =>
		(
			await compose( {
				sentences: sentencesOf( body ),
				maxLength: LONGEST,
			} )
		).statements[ 0 ]?.headline,
};

const rows = newsSample( process.argv[ 2 ] ?? '.', 'zh-finna', SAMPLE );
const table = [];
for ( const [ system, write ] of Object.entries( systems ) ) {
	const scores = [];
	for ( const { body, headline } of rows ) {
		const written = await write( body );
		scores.push(
			written === undefined ? undefined : rouge1( written, headline )
		);
	}
	table.push( {
		system,
		'ROUGE-1': mean( scores.map( ( score ) => score ?? 0 ) ),
		'has a headline': share(
			scores.map( ( score ) => score !== undefined )
		),
		'ROUGE-1 where it has': mean(
			scores.filter( ( score ) => score !== undefined )
		),
	} );
}
console.table( table );
