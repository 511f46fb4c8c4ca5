/** One article with its headlines, as server/train/generator_zh.py reads it. */
import {
	lengthClassOf,
	MANNERS,
	VOICES,
	type Manner,
} from '../../headlines/chinese/encoding.ts';
import type { Source, Token } from '../../headlines/chinese/source.ts';
import type { Segmenter } from '../../headlines/chinese/words.ts';
import { forwardReferencesOf } from '../../headlines/forward-references/index.ts';
import { amountsIn } from '../../headlines/style.ts';
import { readQuantities, type Quantity } from '../../numbers/index.ts';
import { align, normalised } from './align-zh.ts';
import type { Rewrite, Told } from './told.ts';

/** A headline that is less copied than this teaches a copier nothing. */
const LEAST_COPIED = 0.72;

/** What a headline did with a figure of its article. The first is for any other word. */
const PROCESSES = [ 'none', 'unused', 'copy', 'round', 'paraphrase' ] as const;

/** A published headline does not say where it comes from. */
type Headline = Omit< Rewrite, 'from' > & { from?: number };

export interface Target {
	text: string;
	moves: number[];
	/** Its manner, its voice and its length. */
	controls: number[];
	/** The first token, and the one after the last: a teaser's payoff, or the clause that was most copied. */
	focus: [ number, number ];
}

function processOf(
	{ quantity }: Token,
	written: Quantity[]
): ( typeof PROCESSES )[ number ] {
	if ( ! quantity ) {
		return 'none';
	}
	if ( written.some( ( { text } ) => text === quantity.text ) ) {
		return 'copy';
	}
	const near = written.find(
		( { value, step, kind } ) =>
			kind === quantity.kind &&
			Math.abs( value - quantity.value ) < Math.min( step, value / 4 )
	);
	if ( ! near ) {
		return 'unused';
	}
	return near.scale === quantity.scale && near.form === quantity.form
		? 'round'
		: 'paraphrase';
}

export function processesOf( headline: string, { tokens }: Source ): number[] {
	const written = readQuantities( headline, 'zh' );
	return tokens.map( ( token ) =>
		PROCESSES.indexOf( processOf( token, written ) )
	);
}

function stretchOf(
	tokens: Token[],
	isInside: ( token: Token ) => boolean
): Target[ 'focus' ] {
	return [
		Math.max( 0, tokens.findIndex( isInside ) ),
		tokens.findLastIndex( isInside ) + 1,
	];
}

/** A later clause counts for more, since a headline's subject comes from the lead anyway. */
function mostCopied( copied: Token[] ): number | undefined {
	const shareOf = ( { clause }: Token ): number =>
		copied
			.filter( ( token ) => token.clause === clause )
			.reduce( ( sum, { key } ) => sum + Math.min( key.length, 4 ), 0 ) *
		( clause > copied[ 0 ]!.clause ? 1.6 : 1 );
	return copied.toSorted( ( a, b ) => shareOf( b ) - shareOf( a ) )[ 0 ]
		?.clause;
}

function asRewrite( text: string, id: string ): Headline {
	const types = forwardReferencesOf( text, 'zh' );
	if ( types.length ) {
		return { text, style: 'teaser', types };
	}
	// A plain headline may hold a number, so only half of those that do are called for one.
	const isNumber = /[0-7]$/.test( id ) && amountsIn( text, 'zh' ).length;
	return { text, style: isNumber ? 'number' : 'plain' };
}

export function targetsOf(
	{ id, published, rewrites }: Told,
	source: Source,
	glue: string[],
	segment: Segmenter
): Target[] {
	const { tokens, sentences } = source;
	const headlines: Headline[] = published
		? [ asRewrite( published, id ), ...rewrites ]
		: rewrites;
	return headlines.flatMap( ( headline ) => {
		const { style, types, from } = headline;
		const text = normalised( headline.text );
		if ( text.length < 6 || text.length > 40 ) {
			return [];
		}
		const { moves, unknown } = align( text, source, glue, segment );
		const copied = moves.flatMap(
			( move ) => tokens[ move - glue.length ] ?? []
		);
		if ( ! copied.length || 1 - unknown / text.length < LEAST_COPIED ) {
			return [];
		}
		const clause = mostCopied( copied );
		const manner: Manner =
			style === 'teaser' ? types?.[ 0 ] ?? 'interrogative' : style;
		const faithful = from === undefined ? 'published' : 'rewrite';
		const isPaidOff = style === 'teaser' && from !== undefined;
		const payoff = sentences.findIndex( ( { end } ) => from! < end );
		return {
			text,
			moves,
			controls: [
				MANNERS.indexOf( manner ),
				VOICES.indexOf( unknown > 1 ? 'reworded' : faithful ),
				lengthClassOf( text.length ),
			],
			focus: stretchOf( tokens, ( token ) =>
				isPaidOff ? token.sentence === payoff : token.clause === clause
			),
		};
	} );
}
