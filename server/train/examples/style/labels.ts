/** Published headlines with the model's labels in server/train/data, which holds none of their text. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRows } from '../../../eval/rows.ts';
import type {
	ForwardReference,
	Language,
} from '../../../src/contract/shared.ts';
import { idOf } from '../rewrites.ts';

interface Label {
	set: string;
	/** Of the headline's text. */
	id: string;
	types: ForwardReference[];
	sensational: boolean;
}

export type Labelled = Label & { headline: string };

export function readLabelled(
	data: string,
	lang: Language,
	part: 'train' | 'dev'
): Labelled[] {
	const labels = readRows< Label >(
		fileURLToPath(
			new URL( `../../data/labels-${ lang }.jsonl`, import.meta.url )
		)
	).filter( ( { set } ) => set.endsWith( '.dev' ) === ( part === 'dev' ) );
	const headlines = new Map(
		[ ...new Set( labels.map( ( { set } ) => set ) ) ]
			.flatMap( ( set ) =>
				readRows< { headline: string } | { a: string } >(
					join( data, `${ set }.jsonl.gz` )
				).map( ( row ) => ( 'a' in row ? row.a : row.headline ) )
			)
			.map( ( headline ) => [ idOf( headline ), headline ] )
	);
	return labels.map( ( label ) => {
		const headline = headlines.get( label.id );
		if ( headline === undefined ) {
			throw new Error(
				`${ label.set } in ${ data } lacks the labelled headline ${ label.id }.`
			);
		}
		return { ...label, headline };
	} );
}
