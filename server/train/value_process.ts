/**
 * Prints the examples for value_process.py. The rules label them: every figure of the body that
 * has the published headline's value is a right answer, with the operation that leads there.
 */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readArticle } from '../src/numbers/article.ts';
import {
	OPERATIONS,
	agreementsOf,
	operationOf,
} from '../src/numbers/match/agreement.ts';
import { poolFor } from '../src/numbers/match/pool.ts';
import { featuresOf } from '../src/numbers/model/features.ts';
import { readPassage } from '../src/numbers/read/passage.ts';
import { rowsOf } from './examples/pairs.ts';

const SETS = {
	en: [ 'numhg', 'allsides', 'bbc' ],
	zh: [
		'finna',
		'hant-taiwan',
		'hant-rthk',
		'chinanews',
		'cctv',
		'ithome',
		'36kr',
	],
};
const MOST_PER_SET = 5_000;

interface Row {
	headline: string;
	body: string;
	cut?: boolean;
}

interface Example {
	features: string[][];
	/** A row of `features`, and an operation. */
	answers: number[][];
	heldOut: boolean;
}

function examplesOf(
	{ headline, body, cut }: Row,
	lang: 'en' | 'zh'
): Example[] {
	const passage = readPassage( headline, lang );
	const claims = passage.quantities.filter(
		( { kind, standing } ) => kind !== 'name' && standing !== 'implied'
	);
	if ( ! claims.length ) {
		return [];
	}
	const article = readArticle( body, lang );
	const lot = createHash( 'sha256' ).update( headline ).digest().readUInt8();
	const heldOut = lot < 32;
	return claims.flatMap( ( claim ) => {
		const pool = poolFor( claim, passage, article );
		const inquiry = { claim, passage, article, pool };
		const agreements = agreementsOf( inquiry );
		const equal = agreements.filter( ( { fit } ) => fit === 'equal' );
		const answers = ( equal.length ? equal : agreements ).map(
			( agreement ) => [
				pool.indexOf( agreement.origin ),
				OPERATIONS.indexOf( operationOf( agreement ) ),
			]
		);
		// A body that was cut may have lost the source.
		if ( ! pool.length || ( cut && ! answers.length ) ) {
			return [];
		}
		const example = {
			features: featuresOf( inquiry ),
			answers: answers.length ? answers : [ [ pool.length, 0 ] ],
			heldOut,
		};
		// Without its sources, a body teaches that the best of the rest may still be about something else.
		const rest = pool.filter(
			( source ) =>
				! agreements.some( ( { origin } ) => origin === source )
		);
		return answers.length && rest.length && lot % 4 === 0
			? [
					example,
					{
						features: featuresOf( { ...inquiry, pool: rest } ),
						answers: [ [ rest.length, 0 ] ],
						heldOut,
					},
			  ]
			: example;
	} );
}

for ( const lang of [ 'en', 'zh' ] as const ) {
	for ( const set of SETS[ lang ] ) {
		let printed = 0;
		const most = set === 'numhg' ? Infinity : MOST_PER_SET;
		for ( const row of rowsOf< Row >( `news/${ lang }-${ set }.train` ) ) {
			for ( const example of printed < most
				? examplesOf( row, lang )
				: [] ) {
				printed++;
				if (
					! process.stdout.write( `${ JSON.stringify( example ) }\n` )
				) {
					await once( process.stdout, 'drain' );
				}
			}
		}
	}
}
