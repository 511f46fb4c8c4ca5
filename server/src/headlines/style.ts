import type { Findings } from '../check/verdict.ts';
import {
	forwardReference,
	type ForwardReference,
	type Language,
} from '../contract/shared.ts';
import type { RequestedStyle, Style } from '../contract/suggest.ts';
import { readQuantities, type Quantity } from '../numbers/index.ts';
import { isDate } from '../numbers/quantity.ts';
import { tellsOfGrief } from './grief.ts';

/** The figures that a headline can be built on. A date is not one. */
export function amountsIn( text: string, lang: Language ): Quantity[] {
	return readQuantities( text, lang ).filter(
		( { kind, standing } ) => kind === 'amount' && standing === 'firm'
	);
}

/** An age, a rank or a score makes a number headline too. A year does only where a plain one will not do. */
function hasFigure(
	headline: string,
	lang: Language,
	wanted: RequestedStyle[]
): boolean {
	return readQuantities( headline, lang ).some( ( quantity ) =>
		quantity.kind === 'year'
			? ! wanted.includes( 'plain' )
			: quantity.kind !== 'time' &&
			  ! isDate( quantity ) &&
			  ( quantity.standing === 'firm' || /\d/.test( quantity.text ) )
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
	if ( wanted.includes( 'number' ) && hasFigure( headline, lang, wanted ) ) {
		return 'number';
	}
	return wanted.includes( 'plain' ) ? 'plain' : undefined;
}

/** A story that opens with a death or a disaster gets teasers only when they are asked for. */
export function defaultStyles( body: string, lang: Language ): Style[] {
	return tellsOfGrief( body, lang )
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

/** Undefined when any teaser will do. */
export function typesIn(
	wanted: RequestedStyle[]
): ForwardReference[] | undefined {
	const types = forwardReference.options.filter( ( type ) =>
		wanted.includes( type )
	);
	return types.length && ! wanted.includes( 'teaser' ) ? types : undefined;
}
