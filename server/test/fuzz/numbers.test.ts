import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../src/check/check.ts';
import { engineOn } from '../../src/check/engine.ts';
import { check as checkSchema, checkInput } from '../../src/contract/check.ts';
import {
	ledgerInput,
	ledger as ledgerSchema,
} from '../../src/contract/ledger.ts';
import { parseInput } from '../../src/contract/parse.ts';
import { readInput } from '../../src/contract/read.ts';
import { suggestInput } from '../../src/contract/suggest.ts';
import { ledger } from '../../src/ledger/ledger.ts';
import { fuzz, jumbleOf, unlessRefused } from './damage.ts';

const engine = engineOn( {} );

const EXTREMES = [
	...'0 00 0.0 -0 −5 1 12 1,000 3.5 2024 9999 1/0 0/0 1e308 ٤٢ ４２ ² ⅷ 𝟏𝟐 ㍿ ﬁ ß İ __proto__ constructor $& 3-1 25:61 2024-13-45'.split(
		' '
	),
	...[
		'9'.repeat( 21 ),
		'9'.repeat( 308 ),
		'9'.repeat( 400 ),
		`0.${ '0'.repeat( 330 ) }1`,
		`1.${ '3'.repeat( 120 ) }`,
	],
];
const SENTENCES = {
	en: [
		'The fare rose from $# to $#, a #% rise.',
		'The fire killed # of the # people that were there.',
		'It said the firm lost # trillion euros, or # times more.',
		'They said that about # in # voters were up # points.',
		'The team that won #-# was founded # years ago, in #.',
		'The road is more than # miles, and not # km, by # June #.',
	],
	zh: [
		'票价从#元涨到#元，涨幅#%。',
		'火灾造成#人死亡，#人受伤，共#万亿人。',
		'销量增长#倍，打#折，约占#成，翻#番。',
		'民國#年#月#日，球隊以#比#獲勝，排第#名。',
		'#分之#的居民收入超过#多万元。',
	],
};

/** Sentences in the shapes that the rules look for, with any figure or noise in their gaps. */
function textOf( lang, maxLength ) {
	const figure = fc.oneof(
		fc.constantFrom( ...EXTREMES ),
		fc.nat( 200 ).map( String ),
		jumbleOf(
			lang === 'en'
				? [
						'zero ',
						'one ',
						'half ',
						'hundred ',
						'billion ',
						'point ',
						'a ',
						'third ',
						'1',
						'.',
				  ]
				: [ ...'零一两十百万亿兆点半几1.' ],
			6
		)
	);
	const sentence = fc
		.tuple(
			fc.constantFrom( ...SENTENCES[ lang ] ),
			fc.array( figure, { minLength: 6, maxLength: 6 } )
		)
		.map( ( [ shape, figures ] ) => {
			let place = 0;
			return shape.replaceAll( '#', () => figures[ place++ ] );
		} );
	return fc
		.array( sentence, { minLength: 1, maxLength } )
		.map( ( all ) => all.join( '\n' ) );
}

function expectSound( findings, textOfFinding ) {
	for ( const finding of findings ) {
		expect(
			textOfFinding( finding ).slice( finding.start, finding.end )
		).toBe( finding.text );
		expect(
			`${ finding.explanation ?? '' } ${ finding.fix ?? '' }`
		).not.toMatch( /NaN|Infinity|∞|undefined|\[object|function / );
	}
}

test.each( [ 'en', 'zh' ] )(
	'any figure in %s gets an answer that keeps to the contract',
	async ( lang ) => {
		const statuses = new Set();
		await fuzz(
			150,
			fc.tuple( textOf( lang, 1 ), textOf( lang, 3 ), textOf( lang, 2 ) ),
			async ( [ headline, body, text ] ) => {
				const input = {
					headline,
					body,
					excerpt: '',
					asides: [],
					only: 'numbers',
					sources: [ { id: 'a', text } ],
				};
				const { numbers, bodyNumbers = [] } = checkSchema.parse(
					await check( input, engine )
				);
				expectSound( numbers, () => headline );
				expectSound( bodyNumbers, () => body );
				numbers.forEach( ( { status } ) => statuses.add( status ) );

				const listed = await unlessRefused( () =>
					ledger( input, engine.valueProcess )
				);
				if ( listed ) {
					const { entries } = ledgerSchema.parse( listed );
					expectSound( entries, ( { field } ) => input[ field ] );
					// A decision that is made in one place must be found in the other.
					expect( entries.map( ( { key } ) => key ) ).toEqual(
						expect.arrayContaining(
							[ ...numbers, ...bodyNumbers ].map(
								( { key } ) => key
							)
						)
					);
				}
			}
		);
		expect( statuses.size ).toBe( 3 );
	}
);

test.each( [ checkInput, suggestInput, ledgerInput, readInput ] )(
	'any JSON is an input, or its fault is named (%#)',
	( schema ) => {
		const sound = {
			headline: 'Cuts',
			body: 'The city will close 14 libraries.',
			name: 'a.txt',
			data: 'YQ==',
		};
		const fields = fc.dictionary(
			fc.constantFrom( ...Object.keys( schema.shape ) ),
			fc.jsonValue( { maxDepth: 2 } ),
			{ maxKeys: 2 }
		);
		return fuzz(
			200,
			fc.oneof(
				fc.jsonValue(),
				fields.map( ( some ) => ( { ...sound, ...some } ) )
			),
			async ( input ) => {
				const parsed = await unlessRefused( () =>
					parseInput( schema, input )
				);
				expect( parsed !== undefined ).toBe(
					schema.safeParse( input ).success
				);
			}
		);
	}
);
