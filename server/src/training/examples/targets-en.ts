import type { Story } from '../../check/story.ts';
import type { ForwardReference, Span } from '../../contract/shared.ts';
import type { Style } from '../../contract/suggest.ts';
import {
	categoryControl,
	lengthControl,
	placesOf,
	type Control,
} from '../../headlines/english/controls.ts';
import { straighten, type Reading } from '../../headlines/english/reading.ts';
import { forwardReferencesOf } from '../../headlines/forward-references/index.ts';
import { originsOf } from '../../numbers/origins.ts';
import type { Quantity } from '../../numbers/quantity.ts';
import { termsOf } from '../../text/terms.ts';
import { chanceOf, pick } from './chance.ts';

// Below this, a headline teaches the generator to make things up.
const LEAST_GROUNDING = 0.65;

export interface Target {
	text: string;
	controls: number[];
	focus?: Span;
}

/** One line of input for generator_en.py. */
export interface Example {
	set: string;
	heldOut: boolean;
	text: string;
	targets: Target[];
	trial: Trial;
}

/** What reinforcement asks for, and judges the answers by. */
interface Trial extends Omit< Target, 'text' > {
	teaser: boolean;
	body: string;
	plain: string;
}

export interface Model {
	text: string;
	style: Style;
	types?: ForwardReference[];
	controls: Control[];
	focus?: Span;
}

/** The share of a headline's words that the generator could have copied. */
export function groundingOf( headline: string, reading: Reading ): number {
	const known = new Set( termsOf( reading.text ) );
	const terms = termsOf( headline ).filter( ( term ) => ! /\d/.test( term ) );
	return (
		terms.filter( ( term ) => known.has( term ) ).length /
		Math.max( 1, terms.length )
	);
}

/** The figure that each of a headline's comes from, or undefined where none was read. */
function figuresBehind(
	headline: string,
	story: Story,
	reading: Reading
): ( Quantity | undefined )[] {
	return originsOf( headline, story.article )
		.filter( ( { figure } ) => figure.standing === 'firm' )
		.map(
			( { sources } ) =>
				sources.find( ( { source } ) => reading.locate( source.span ) )
					?.source
		);
}

/** A published headline, if what was read bears it out. */
export function publishedModel(
	text: string,
	story: Story,
	reading: Reading
): Model | undefined {
	const figures = figuresBehind( text, story, reading );
	if (
		groundingOf( text, reading ) < LEAST_GROUNDING ||
		figures.includes( undefined )
	) {
		return undefined;
	}
	const types = forwardReferencesOf( text, 'en' );
	const statement = figures.length ? 'number' : 'plain';
	return {
		text,
		style: types.length ? 'teaser' : statement,
		types,
		controls: [ 'published' ],
	};
}

/** Each control is sometimes left out, so that the generator also learns to choose for itself. */
export function targetOf(
	{ text, style, types = [], controls, focus }: Model,
	story: Story,
	reading: Reading,
	lengthGiven = 0.6
): Target {
	const keeps = ( what: string, chance: number ): boolean =>
		chanceOf( `${ what } ${ text }` ) < chance;
	const figure =
		style === 'number'
			? figuresBehind( text, story, reading ).find( Boolean )
			: undefined;
	const steer = figure
		? {
				controls: [ categoryControl( figure ) ],
				focus: reading.locate( figure.span ),
		  }
		: { controls: [], focus };
	const isFocused = keeps( 'focus', 0.8 );
	return {
		text: straighten( text ),
		controls: placesOf( [
			style,
			...types,
			...controls,
			...( keeps( 'length', lengthGiven )
				? [ lengthControl( text.length ) ]
				: [] ),
			...( isFocused ? steer.controls : [] ),
		] ),
		...( isFocused && { focus: steer.focus } ),
	};
}

/** No type is named for a teaser: the reward leads the generator to those that the proposer picks. */
export function trialOf( models: Model[], reading: Reading ): Trial {
	const { style, focus } = pick( models, reading.text )!;
	return {
		controls: placesOf( [ style, 'written' ] ),
		focus,
		teaser: style === 'teaser',
		body: reading.passages.map( ( { text } ) => text ).join( '\n' ),
		plain: (
			models.find( ( one ) => one.style !== 'teaser' ) ?? models[ 0 ]!
		).text,
	};
}
