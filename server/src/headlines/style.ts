import type { Findings } from '../check/verdict.ts';
import type { Language } from '../contract/shared.ts';
import type { RequestedStyle, Style } from '../contract/suggest.ts';
import { readQuantities, type Quantity } from '../numbers/index.ts';

/** The figures that a headline can be built on. A date is not one. */
export function amountsIn( text: string, lang: Language ): Quantity[] {
	return readQuantities( text, lang ).filter(
		( { kind, standing } ) => kind === 'amount' && standing === 'firm'
	);
}

/** The wanted style that a headline has, if any. A plain headline may hold a number. */
export function styleOf(
	{ headline, forwardReferences = [] }: Findings,
	lang: Language,
	wanted: RequestedStyle[]
): Style | undefined {
	if ( forwardReferences.length ) {
		return [ 'teaser' as const, ...forwardReferences ].some( ( type ) =>
			wanted.includes( type )
		)
			? 'teaser'
			: undefined;
	}
	if ( wanted.includes( 'number' ) && amountsIn( headline, lang ).length ) {
		return 'number';
	}
	return wanted.includes( 'plain' ) ? 'plain' : undefined;
}

const GRIEF =
	/\b(?:dead|deaths?|died|dies|kill(?:ed|s|ing)|murder\w*|drown\w*|suicide|fatal\w*|funeral|massacre|earthquake|disaster)\b|死|[遇罹][难難]|身亡|[丧喪]生|[去逝辞辭]世|病逝|地震|[灾災][难難]|自[杀殺]/i;

/** A story that opens with a death or a disaster gets teasers only when they are asked for. */
export function defaultStyles( body: string, lang: Language ): Style[] {
	const opening = body.slice( 0, lang === 'zh' ? 150 : 400 );
	return GRIEF.test( opening )
		? [ 'plain', 'number' ]
		: [ 'plain', 'number', 'teaser' ];
}

/** Each forward-reference type is a kind of teaser. */
export function familiesOf( wanted: RequestedStyle[] ): Style[] {
	return [
		...new Set(
			wanted.map( ( style ) =>
				style === 'plain' || style === 'number' ? style : 'teaser'
			)
		),
	];
}
