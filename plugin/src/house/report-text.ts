import { __, sprintf } from '@wordpress/i18n';
import type { Estimate, HousePart, HouseReport } from './contract.ts';
import { numberText } from './format.ts';

export type Measure = keyof HouseReport[ 'measures' ];
export type Direction = 'better' | 'worse' | 'unclear';

export const DEFAULT_MODEL = 'default';

export function modelName( id: string ): string {
	return id === DEFAULT_MODEL
		? __( 'Default model', 'honest-headlines' )
		: id;
}

export function measureTexts( {
	published,
}: HouseReport ): Record< Measure, { name: string; help: string } > {
	const ours = ( figure: string ): string =>
		sprintf(
			/* translators: %s: A figure, such as "12%". */
			__( 'Your own headlines: %s', 'honest-headlines' ),
			figure
		);
	return {
		likeness: {
			name: __( 'Likeness to your headlines', 'honest-headlines' ),
			help: __( 'Shared words, out of 100', 'honest-headlines' ),
		},
		faithfulness: {
			name: __( 'Faithfulness', 'honest-headlines' ),
			help: __( 'Drafts that the article supports', 'honest-headlines' ),
		},
		numbers: {
			name: __( 'Number accuracy', 'honest-headlines' ),
			help: __( 'Drafts with no wrong number', 'honest-headlines' ),
		},
		teasers: {
			name: __( 'Teasers', 'honest-headlines' ),
			help: ours( valueText( 'teasers', published.teasers ) ),
		},
		length: {
			name: __( 'Length in characters', 'honest-headlines' ),
			help: ours( valueText( 'length', published.length ) ),
		},
	};
}

export function valueText( measure: Measure, value: number ): string {
	return measure === 'likeness' || measure === 'length'
		? numberText( value )
		: numberText( value / 100, { style: 'percent' } );
}

export function changeText( value: number ): string {
	return numberText( value, { signDisplay: 'exceptZero' } );
}

export function rangeText(
	{ low, high }: Estimate,
	text: ( value: number ) => string
): string {
	return sprintf(
		/* translators: 1: The low end of a range. 2: Its high end. */
		__( '%1$s to %2$s', 'honest-headlines' ),
		text( low ),
		text( high )
	);
}

/** Undefined for a matter of taste. A change is called only when its whole interval is on one side, and rests on enough posts. */
export function directionOf(
	{ measures, warnings }: HouseReport,
	measure: Measure
): Direction | undefined {
	if ( measure === 'teasers' || measure === 'length' ) {
		return undefined;
	}
	const { low, high } = measures[ measure ].change;
	if (
		warnings.some( ( { code } ) => code === 'few_posts' ) ||
		( low <= 0 && high >= 0 )
	) {
		return 'unclear';
	}
	return low > 0 ? 'better' : 'worse';
}

export function directionText( direction: Direction ): string {
	return {
		better: __( 'Better', 'honest-headlines' ),
		worse: __( 'Worse', 'honest-headlines' ),
		unclear: __( 'Too close to call', 'honest-headlines' ),
	}[ direction ];
}

export function warningText( {
	code,
	message,
}: HouseReport[ 'warnings' ][ number ] ): string {
	switch ( code ) {
		case 'less_faithful':
			return __(
				'This model is less faithful: fewer of its drafts are supported by their articles.',
				'honest-headlines'
			);
		case 'worse_numbers':
			return __(
				'This model gets more numbers wrong in its drafts.',
				'honest-headlines'
			);
		case 'lenient_checker':
			return __(
				'This model’s check passes more headlines than the default one, so it may miss more.',
				'honest-headlines'
			);
		case 'few_posts':
			return __(
				'The figures rest on few posts, so they are rough. More posts and more time make them firmer.',
				'honest-headlines'
			);
		case 'seen_posts':
			return __(
				'The feedback names nearly all of the held-out posts, so the model has seen their headlines, and likeness may be too high.',
				'honest-headlines'
			);
		case 'seen_by_live':
			return __(
				'The live model may have trained on some of the held-out posts, so its likeness may be too high.',
				'honest-headlines'
			);
		default:
			return message;
	}
}

export function partText( part: HousePart ): string {
	const texts: Record< HousePart, string > = {
		'generator-en': __( 'English suggestions', 'honest-headlines' ),
		'generator-zh': __( 'Chinese suggestions', 'honest-headlines' ),
		faithfulness: __( 'the headline check', 'honest-headlines' ),
		appeal: __( 'the ranking', 'honest-headlines' ),
	};
	return texts[ part ] ?? part;
}
