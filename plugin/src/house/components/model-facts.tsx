import { Fragment } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { HouseCard } from '../contract.ts';
import { keptText } from '../data-text.ts';
import {
	languageText,
	listText,
	minutesText,
	numberText,
	timeText,
} from '../format.ts';
import { stageText } from '../job-text.ts';
import { partText } from '../report-text.ts';
import { DroppedPosts } from './dropped-posts.tsx';

function feedbackText( { feedback }: HouseCard ): string {
	return sprintf(
		/* translators: 1, 2, 3 and 4: Counts. */
		__(
			'Editors’ choices: %1$s. Decisions: %2$s. Click tests: %3$s. Unusable rows: %4$s.',
			'honest-headlines'
		),
		numberText( feedback.suggestions ),
		numberText( feedback.decisions ),
		numberText( feedback.clickTests ),
		numberText( feedback.skipped )
	);
}

function stageLine( {
	stage,
	steps,
	kept,
}: HouseCard[ 'stages' ][ number ] ): string {
	const line = sprintf(
		/* translators: 1: A stage of training. 2: A count. */
		__( '%1$s (steps: %2$s)', 'honest-headlines' ),
		stageText( stage ),
		numberText( steps )
	);
	return kept
		? line
		: `${ line } — ${ __(
				'undone, because it measured worse',
				'honest-headlines'
		  ) }`;
}

function promotionLine( {
	by,
	at,
	override,
}: HouseCard[ 'promotions' ][ number ] ): string {
	return [
		timeText( at ),
		by,
		override && __( 'with an override', 'honest-headlines' ),
	]
		.filter( Boolean )
		.join( ' · ' );
}

/** The model's card. */
export function ModelFacts( { card }: { card: HouseCard } ): JSX.Element {
	const { minutes, device, filter } = card.settings;
	const facts: [ string, string[] ][] = [
		[ __( 'Trained', 'honest-headlines' ), [ timeText( card.created ) ] ],
		[
			__( 'Changes', 'honest-headlines' ),
			card.parts.length ? [ listText( card.parts.map( partText ) ) ] : [],
		],
		[
			__( 'Language', 'honest-headlines' ),
			[ languageText( card.data.language ) ],
		],
		[ __( 'Post types', 'honest-headlines' ), filter.types ?? [] ],
		[ __( 'Sections', 'honest-headlines' ), filter.sections ?? [] ],
		[
			__( 'First day', 'honest-headlines' ),
			filter.from ? [ filter.from ] : [],
		],
		[
			__( 'Last day', 'honest-headlines' ),
			filter.to ? [ filter.to ] : [],
		],
		[ __( 'Posts', 'honest-headlines' ), [ keptText( card.data ) ] ],
		[ __( 'Feedback', 'honest-headlines' ), [ feedbackText( card ) ] ],
		[ __( 'Time budget', 'honest-headlines' ), [ minutesText( minutes ) ] ],
		[ __( 'Device', 'honest-headlines' ), [ device ] ],
		[
			__( 'Training', 'honest-headlines' ),
			card.stages.filter( ( { steps } ) => steps ).map( stageLine ),
		],
		[ __( 'Server version', 'honest-headlines' ), [ card.version ] ],
		[
			__( 'Promoted', 'honest-headlines' ),
			card.promotions.map( promotionLine ),
		],
	];
	return (
		<>
			<dl>
				{ facts
					.filter( ( [ , lines ] ) => lines.length )
					.map( ( [ name, lines ] ) => (
						<Fragment key={ name }>
							<dt>{ name }</dt>
							{ lines.map( ( line, index ) => (
								<dd key={ index }>{ line }</dd>
							) ) }
						</Fragment>
					) ) }
			</dl>
			<DroppedPosts data={ card.data } />
		</>
	);
}
