/** The articles that the Chinese generator learns from, each with its headlines. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRows } from '../../../eval/rows.ts';
import type { Told } from '../../../src/training/examples/told.ts';
import { idOf, readRewrites, type Rewrite } from '../rewrites.ts';

const SETS = [
	'36kr',
	'cctv',
	'chinanews',
	'finna',
	'hant-rthk',
	'hant-taiwan',
	'ithome',
].map( ( name ) => `zh-${ name }` );

export type { Told };

interface Written {
	sentences: string[];
	headlines: ( Pick< Rewrite, 'text' | 'types' > & {
		kind: string;
		payoff?: number;
	} )[];
}

function fictional( { sentences, headlines }: Written ): Told {
	const body = sentences.join( '' );
	return {
		id: idOf( body ),
		body,
		rewrites: headlines.flatMap( ( { kind, text, types, payoff } ) =>
			kind === 'plain' || kind === 'teaser'
				? {
						text,
						style: kind,
						types,
						from: sentences.slice( 0, payoff ).join( '' ).length,
				  }
				: []
		),
	};
}

export function storiesIn( data: string ): Told[] {
	const rewrites = readRewrites( 'zh' );
	const written = readRows< Written >(
		fileURLToPath(
			new URL( '../../data/written-zh.jsonl', import.meta.url )
		)
	);
	return [
		...SETS.flatMap( ( set ) =>
			readRows< { headline: string; body: string } >(
				join( data, 'news', `${ set }.train.jsonl.gz` )
			).map( ( { headline, body } ) => {
				const id = idOf( body );
				return {
					id,
					body,
					published: headline,
					rewrites: rewrites.get( id ) ?? [],
				};
			} )
		),
		...written.map( fictional ),
	];
}
