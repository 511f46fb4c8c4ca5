/** Stories that have both a plain and a teasing headline. */
import { join } from 'node:path';
import { readRows } from '../../../eval/rows.ts';
import type { Published } from '../../../eval/samples.ts';
import {
	forwardReference,
	type Language,
} from '../../../src/contract/shared.ts';
import { typeChancesOf } from '../../../src/headlines/forward-references/predictor.ts';
import type { StyleModels } from '../../../src/headlines/style-models.ts';
import { sentencesOf } from '../../../src/text/sentences.ts';
import { grouped } from '../../../src/training/feedback/contests.ts';
import type { Story, Typed } from './stories.ts';

export type Teased = Pick< Story, 'plain' | 'teasers' >;

export interface Labeller {
	data: string;
	lang: Language;
	style: Pick< StyleModels, 'predictor' >;
}

const TEASING_SET = { en: 'en-allsides', zh: 'zh-36kr' };
const LONGEST_LEAD = { en: 160, zh: 45 };

export function predicted(
	headline: string,
	{ lang, style }: Labeller
): Typed {
	const chances = typeChancesOf( headline, lang, style );
	return {
		headline,
		types: forwardReference.options.filter(
			( type ) => chances[ type ] > 0.5
		),
	};
}

function rows< T >( set: string, { data }: Labeller ): T[] {
	return readRows( join( data, `${ set }.jsonl.gz` ) );
}

export function isTeased( { plain, teasers }: Teased ): boolean {
	return plain.length > 0 && teasers.length > 0;
}

function sorted( headlines: string[], labeller: Labeller ): Teased {
	const typed = headlines.map( ( text ) => predicted( text, labeller ) );
	return {
		plain: typed
			.filter( ( { types } ) => ! types.length )
			.map( ( { headline } ) => headline ),
		teasers: typed.filter( ( { types } ) => types.length ),
	};
}

/** The headlines that Upworthy tried on one story. */
export function clickTests( sets: string[], labeller: Labeller ): Teased[] {
	const arms = sets.flatMap( ( set ) =>
		rows<
			{ test: string } & (
				| { headline: string }
				| { a: string; b: string }
			)
		>( `appeal/${ set }`, labeller )
	);
	return [ ...grouped( arms, ( { test } ) => test ).values() ]
		.map( ( test ) =>
			test.flatMap( ( arm ) =>
				'a' in arm ? [ arm.a, arm.b ] : [ arm.headline ]
			)
		)
		.map( ( headlines ) => sorted( [ ...new Set( headlines ) ], labeller ) )
		.filter( isTeased );
}

export function rumours( labeller: Labeller ): Teased[] {
	return rows< { rumour: string; verified: string } >(
		'appeal/zh-rumour-pairs',
		labeller
	)
		.map( ( { rumour, verified } ) =>
			sorted( [ rumour, verified ], labeller )
		)
		.filter( isTeased );
}

/** A published teaser, with the opening of its article standing in for a plain headline. */
export function publishedTeasers(
	part: 'train' | 'dev',
	labeller: Labeller
): Teased[] {
	const { lang } = labeller;
	return rows< Published >(
		`news/${ TEASING_SET[ lang ] }.${ part }`,
		labeller
	).flatMap( ( { headline, body } ) => {
		const { teasers } = sorted( [ headline ], labeller );
		const [ lead ] = teasers.length
			? sentencesOf( body.slice( 0, LONGEST_LEAD[ lang ] ) )
			: [];
		return lead ? { plain: [ lead.text ], teasers } : [];
	} );
}
