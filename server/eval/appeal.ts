import { join } from 'node:path';
import type { Engine } from '../src/check/engine.ts';
import { appealOf } from '../src/headlines/appeal.ts';
import { sensationOf } from '../src/headlines/sensation.ts';
import { readRows } from './rows.ts';
import { share } from './intervals.ts';

export function evaluateAppeal(
	data: string,
	{ appeal, style }: Engine
): void {
	const pairs = readRows< { a: string; b: string; aWins: boolean } >(
		join( data, 'appeal/upworthy-pairs.dev.jsonl.gz' )
	);
	const picks = ( scoreOf: ( headline: string ) => number ): string =>
		share(
			pairs.map( ( { a, b, aWins } ) =>
				aWins
					? scoreOf( a ) > scoreOf( b )
					: scoreOf( b ) > scoreOf( a )
			)
		);
	console.table( {
		'Winners of click tests picked by appeal': picks( ( text ) =>
			appealOf( text, appeal.en )
		),
		Target: '83%',
		'Winners picked by sensationalism': picks( ( text ) =>
			sensationOf( text, 'en', style )
		),
		'Winners picked by length alone': picks( ( text ) => text.length ),
	} );
}
