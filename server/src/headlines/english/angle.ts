import type { Span } from '../../contract/shared.ts';
import type { Control } from './controls.ts';

/** The rater's weights know each angle by its name. */
export type AngleName =
	| 'story'
	| 'short'
	| 'published'
	| 'long lead'
	| 'side'
	| `${ '' | 'fuller ' | 'written ' | 'second ' | 'any ' }figure`
	| `${ '' | 'lead ' | 'payoff ' }question`
	| 'other teaser';

/** One way to write the story. */
export interface Angle {
	name: AngleName;
	controls: Control[];
	/** In the reading's text. */
	focus?: Span;
	figure?: string[];
	beams: number;
}
