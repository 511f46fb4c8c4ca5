import { _x } from '@wordpress/i18n';
import type { Card } from './cards.ts';

export function styleName( style: Card[ 'style' ] | 'any' ): string {
	return {
		any: _x( 'Any', 'headline style', 'honest-headlines' ),
		plain: _x( 'Plain', 'headline style', 'honest-headlines' ),
		number: _x( 'Number', 'headline style', 'honest-headlines' ),
		teaser: _x( 'Teaser', 'headline style', 'honest-headlines' ),
		edited: _x( 'Edited', 'headline style', 'honest-headlines' ),
	}[ style ];
}
