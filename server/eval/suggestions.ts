import type { Engine } from '../src/check/engine.ts';
import { suggest } from '../src/headlines/suggest.ts';
import { wordsOf } from '../src/text/terms.ts';
import { share } from './intervals.ts';
import { newsSample } from './samples.ts';

const SAMPLE = 25;

/** F1 over words; in Chinese, over characters. */
function rouge1( written: string, published: string ): number {
	const [ words, wanted ] = [ wordsOf( written ), wordsOf( published ) ];
	const total = words.length + wanted.length;
	const shared = words.filter( ( word ) => {
		const at = wanted.indexOf( word );
		return at >= 0 && wanted.splice( at, 1 );
	} );
	return ( 200 * shared.length ) / total;
}

function median( values: number[] ): string {
	return values
		.toSorted( ( a, b ) => a - b )
		[ Math.floor( values.length / 2 ) ]!.toFixed( 1 );
}

export async function evaluateSuggestions(
	data: string,
	engine: Engine
): Promise< void > {
	const table: Record< string, object > = {};
	for ( const set of [
		'en-bbc',
		'en-numhg',
		'zh-chinanews',
		'zh-hant-rthk',
	] ) {
		const runs = [];
		for ( const { headline, body } of newsSample( data, set, SAMPLE ) ) {
			const started = performance.now();
			const elapsed = (): number =>
				( performance.now() - started ) / 1000;
			let first: number | undefined;
			const { suggestions } = await suggest( { body, count: 5 }, engine, {
				onPass: () => ( first ??= elapsed() ),
			} );
			const rouge = rouge1( suggestions[ 0 ]?.headline ?? '', headline );
			runs.push( {
				suggestions,
				rouge,
				first: first ?? elapsed(),
				all: elapsed(),
			} );
		}
		table[ set ] = {
			'three or more': share(
				runs.map( ( { suggestions } ) => suggestions.length >= 3 )
			),
			'a teaser': share(
				runs.map( ( { suggestions } ) =>
					suggestions.some( ( { style } ) => style === 'teaser' )
				)
			),
			'ROUGE-1': (
				runs.reduce( ( sum, { rouge } ) => sum + rouge, 0 ) /
				runs.length
			).toFixed( 1 ),
			'first, s': median( runs.map( ( { first } ) => first ) ),
			'all, s': median( runs.map( ( { all } ) => all ) ),
		};
	}
	console.table( table );
}
