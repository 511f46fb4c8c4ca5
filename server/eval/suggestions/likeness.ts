/** How like the published headline the first suggestion is. An article with none scores nothing. */
import type { Engine } from '../../src/check/engine.ts';
import type { Language } from '../../src/contract/shared.ts';
import type { Style } from '../../src/contract/suggest.ts';
import { suggest } from '../../src/headlines/suggest.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { mean, share } from '../intervals.ts';
import { newsSample, type Published } from '../samples.ts';
import { f1Of, numeralsIn, rouge1, valuesIn } from './overlap.ts';

const SAMPLE = 100;

type Written = Published & { first: string; answer?: string };
type Table = Record< string, { Ours: string; Target?: string } >;

async function firstsOf(
	rows: Published[],
	style: Style,
	engine: Engine
): Promise< Written[] > {
	const written = [];
	for ( const row of rows ) {
		const { suggestions } = await suggest(
			{ body: row.body, styles: [ style ], count: 1 },
			engine
		);
		written.push( { ...row, first: suggestions[ 0 ]?.headline ?? '' } );
	}
	return written;
}

/** As in the numeric paper: a headline is "new" when the article lacks one of its numerals. */
function numericF1( set: string, rows: Written[], lang: Language ): Table {
	const numbered = rows.filter(
		( row ) => numeralsIn( row.headline ).length
	);
	const isCopied = ( { headline, body }: Written ): boolean =>
		numeralsIn( headline ).every( ( one ) =>
			numeralsIn( body ).includes( one )
		);
	const of = ( some: Written[] ): Table[ string ] => ( {
		Ours: `${ f1Of(
			some.map( ( { first, headline } ) => [
				valuesIn( first, lang ),
				valuesIn( headline, lang ),
			] )
		).toFixed( 1 ) } on ${ some.length }`,
	} );
	return {
		[ `${ set }: numeric F1, copied` ]: of( numbered.filter( isCopied ) ),
		[ `${ set }: numeric F1, new` ]: of(
			numbered.filter( ( row ) => ! isCopied( row ) )
		),
	};
}

export async function evaluateEnglish(
	data: string,
	engine: Engine
): Promise< Table > {
	const rows = await firstsOf(
		newsSample( data, 'en-numhg', SAMPLE ),
		'number',
		engine
	);
	return {
		'en-numhg: ROUGE-1': {
			Ours: mean(
				rows.map( ( row ) => rouge1( row.first, row.headline ) )
			),
			Target: '40',
		},
		'en-numhg: has the editor’s number': {
			Ours: share(
				rows.map( ( { first, answer = '' } ) =>
					numeralsIn( first ).includes(
						numeralsIn( answer )[ 0 ] ?? ''
					)
				)
			),
			Target: '65%',
		},
		...numericF1( 'en-numhg', rows, 'en' ),
	};
}

export async function evaluateChinese(
	data: string,
	engine: Engine
): Promise< Table > {
	const rows = await firstsOf(
		newsSample( data, 'zh-finna', SAMPLE ),
		'plain',
		engine
	);
	const ours = rows.map( ( row ) => rouge1( row.first, row.headline ) );
	const leads = rows.map( ( { headline, body } ) =>
		rouge1( sentencesOf( body )[ 0 ]!.text.slice( 0, 30 ), headline )
	);
	return {
		'zh-finna: ROUGE-1': { Ours: mean( ours ) },
		'zh-finna: the lead, cut to 30 characters': { Ours: mean( leads ) },
		'zh-finna: gain over the lead': {
			Ours: mean( ours.map( ( score, i ) => score - leads[ i ]! ) ),
			Target: '5',
		},
		...numericF1( 'zh-finna', rows, 'zh' ),
	};
}
