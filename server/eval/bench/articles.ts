import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Language } from '../../src/contract/shared.ts';
import { TRAIN_FOLDER } from '../../src/training/python/environment.ts';
import { readRows } from '../rows.ts';
import type { Published } from '../samples.ts';

const FOLDER = fileURLToPath( new URL( 'articles', import.meta.url ) );

/** Invented, of about 600 words each. No model was trained on them. */
const ARTICLES = readdirSync( FOLDER ).map( ( name ): Published => {
	const [ headline = '', ...paragraphs ] = readFileSync(
		join( FOLDER, name ),
		'utf8'
	)
		.trim()
		.split( /(?:\r?\n){2}/ );
	return { headline, body: paragraphs.join( '\n\n' ) };
} );

const DAY = new Intl.DateTimeFormat( 'en-GB', {
	day: 'numeric',
	month: 'long',
	timeZone: 'UTC',
} );

/** The articles in turn, each time with another date in the lead. Every model reads the lead, so no cache has seen them. */
export function* editions(): Generator< Published, never > {
	for ( let day = 1; ; day++ ) {
		const { headline, body } = ARTICLES[ day % ARTICLES.length ]!;
		yield {
			headline,
			body: body.replace(
				'Tuesday',
				DAY.format( Date.UTC( 2001, 0, day ) )
			),
		};
	}
}

export function otherNews( lang: Language ): string[] {
	return readRows< { sentences: string[] } >(
		join( TRAIN_FOLDER, 'data', `written-${ lang }.jsonl` )
	).map( ( { sentences } ) => sentences.join( ' ' ) );
}

const wordsIn = ( text: string ): number => text.split( /\s+/ ).length;

/** The article in the middle of other news, which has to be searched for the evidence. */
export function tenTimesAsLong( { headline, body }: Published ): Published {
	const others = otherNews( 'en' );
	let words = 0;
	const count =
		1 +
		others.findIndex(
			( other ) => ( words += wordsIn( other ) ) >= 9 * wordsIn( body )
		);
	return {
		headline,
		body: others
			.slice( 0, count )
			.toSpliced( count / 2, 0, body )
			.join( '\n\n' ),
	};
}

export function editedAtTheEnd( { headline, body }: Published ): Published {
	return {
		headline,
		body: `${ body } Further details are expected shortly.`,
	};
}
