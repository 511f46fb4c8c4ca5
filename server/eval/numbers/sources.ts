import { ledger } from '../../src/ledger/ledger.ts';
import type { ValueProcessModel } from '../../src/numbers/index.ts';
import {
	LANGUAGES,
	overlap,
	probesOf,
	rate,
	targetOf,
	type Probe,
} from './probes.ts';

const SAMPLE = 200;

async function statusOf(
	probe: Probe,
	text: string,
	model: ValueProcessModel
): Promise< string > {
	const { entries } = await ledger(
		{
			headline: '',
			excerpt: '',
			body: probe.headline,
			sources: [ { id: '', text } ],
		},
		model
	).catch( ( error ) => {
		// A headline alone is sometimes taken for another language.
		if ( error.code !== 'unsupported_language' ) {
			throw error;
		}
		return { entries: [] };
	} );
	return (
		entries.find( ( entry ) => overlap( entry, targetOf( probe ) ) )
			?.status ?? 'unchecked'
	);
}

/** Each headline plays a sentence of the body, and an article plays its source. */
export async function printSources(
	data: string,
	model: ValueProcessModel
): Promise< void > {
	const table: Record< string, object > = {};
	for ( const lang of LANGUAGES ) {
		for ( const [ name, kind, shift ] of [
			[ 'right number', 'published', 0 ],
			[ 'invented number', 'invented', 0 ],
			[ 'swapped number', 'swapped', 0 ],
			[ 'unrelated source', 'published', SAMPLE / 2 ],
		] as const ) {
			const probes = probesOf( data, lang, kind ).slice( 0, SAMPLE );
			const statuses: string[] = [];
			for ( const [ place, probe ] of probes.entries() ) {
				const { body } =
					probes[ ( place + shift ) % probes.length ] ?? probe;
				statuses.push( await statusOf( probe, body, model ) );
			}
			table[ `${ lang }, ${ name }` ] = Object.fromEntries(
				[ 'supported', 'conflict', 'unchecked' ].map( ( status ) => [
					status,
					rate( statuses.map( ( one ) => one === status ) ),
				] )
			);
		}
	}
	console.log( 'Numbers against a source' );
	console.table( table );
}
