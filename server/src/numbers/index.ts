import { z } from 'zod';
import type { NumberFinding } from '../contract/numbers.ts';
import type { Language, Span } from '../contract/shared.ts';
import { sentencesOf, spanOf, type Sentence } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';
import { message, render, type Message } from './messages.ts';

export const valueProcessModel = z.object( { version: z.literal( 1 ) } );
export type ValueProcessModel = z.infer< typeof valueProcessModel >;

export interface Quantity {
	span: Span;
	text: string;
	value: number;
	step: number;
}

export interface Article {
	body: string;
	lang: Language;
	asides: Span[];
	sentences: Sentence[];
	quantities: Quantity[];
}

const SCALES: Record< string, number > = {
	k: 1e3,
	thousand: 1e3,
	m: 1e6,
	million: 1e6,
	b: 1e9,
	bn: 1e9,
	billion: 1e9,
	万: 1e4,
	萬: 1e4,
	亿: 1e8,
	億: 1e8,
};
const FIGURE =
	/(?<![a-z\d]|[a-z]-)[$£€]?(\d{1,15}(?:,\d{3}){0,4}(?:\.(\d{1,9}))?)(?: ?((?:thousand|million|billion|bn|[kmb])\b|[万萬亿億]))?%?/gi;

export function readQuantities( text: string, lang: Language ): Quantity[] {
	return [ ...text.matchAll( FIGURE ) ].map( ( match ) => {
		const [ written, digits = '', decimals = '', word = '' ] = match;
		const scale = SCALES[ word.toLocaleLowerCase( lang ) ] ?? 1;
		return {
			span: { start: match.index, end: match.index + written.length },
			text: written,
			value: Number( digits.replaceAll( ',', '' ) ) * scale,
			step: scale / 10 ** decimals.length,
		};
	} );
}

export function readArticle(
	body: string,
	lang: Language,
	asides: Span[] = []
): Article {
	const quantities = readQuantities( body, lang ).filter(
		( { span } ) =>
			! asides.some(
				( { start, end } ) => start <= span.start && span.start < end
			)
	);
	return { body, lang, asides, sentences: sentencesOf( body ), quantities };
}

export const checkNumbers: (
	claim: string,
	article: Article,
	model?: ValueProcessModel
) => NumberFinding[] = ( claim, article ) => {
	const { body, lang, quantities, sentences } = article;
	const near = ( text: string, { end }: Span ): string[] =>
		termsOf( text.slice( end, end + 12 ) );
	return readQuantities( claim, lang ).map(
		( { span, text, value, step } ) => {
			const finding = (
				status: NumberFinding[ 'status' ],
				said: Message,
				source?: Quantity
			): NumberFinding => ( {
				...span,
				text,
				status,
				explanation: render( said ),
				message: said,
				evidence: sentences
					.filter(
						( { start, end } ) =>
							source &&
							start <= source.span.start &&
							source.span.start < end
					)
					.map( spanOf ),
			} );
			const source = quantities.find(
				( each ) => Math.abs( each.value - value ) <= step / 2
			);
			if ( source ) {
				return finding(
					'supported',
					source.value === value
						? message( 'copied', source.text )
						: message( 'rounded', source.text, text ),
					source
				);
			}
			const [ counted = '' ] = near( claim, span );
			const rival = quantities.find( ( each ) =>
				near( body, each.span ).includes( counted )
			);
			return rival
				? {
						...finding(
							'conflict',
							message( 'different', rival.text ),
							rival
						),
						fix: rival.text,
				  }
				: finding( 'missing', message( 'missing', text ) );
		}
	);
};

export function checkBody(
	article: Article,
	model?: ValueProcessModel
): NumberFinding[] {
	return article.asides.flatMap( ( { start, end } ) =>
		checkNumbers( article.body.slice( start, end ), article, model ).map(
			( finding ) => ( {
				...finding,
				start: start + finding.start,
				end: start + finding.end,
			} )
		)
	);
}
