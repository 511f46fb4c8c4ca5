import { forwardReference } from '../../contract/shared.ts';
import { style } from '../../contract/suggest.ts';
import { categoryOf, type Quantity } from '../../numbers/quantity.ts';

/** What the generator can be steered by. Its weights know each by its place, so only add to the end. */
const CONTROLS = [
	...style.options,
	...forwardReference.options,
	'short',
	'medium',
	'long',
	// The voice: of headlines as they were published, or of the model-written ones.
	'published',
	'written',
	'rework',
	'year',
	'month',
	'date',
	'percentage',
	'price',
	'population',
	'other',
] as const;
export type Control = ( typeof CONTROLS )[ number ];

export function placesOf( controls: Control[] ): number[] {
	return controls.map( ( control ) => CONTROLS.indexOf( control ) );
}

export function lengthControl( characters: number ): Control {
	if ( characters <= 36 ) {
		return 'short';
	}
	return characters <= 54 ? 'medium' : 'long';
}

export function categoryControl( figure: Quantity ): Control {
	return categoryOf( figure, false );
}
