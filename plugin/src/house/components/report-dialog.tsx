import {
	Button,
	CheckboxControl,
	Modal,
	Notice,
	TabPanel,
} from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { HouseCard } from '../contract.ts';
import { listText } from '../format.ts';
import { lostParts } from '../lost-parts.ts';
import { partText, warningText } from '../report-text.ts';
import type { ModelActions } from '../use-model-actions.ts';
import { ExamplesTable } from './examples-table.tsx';
import { MeasuresTable } from './measures-table.tsx';
import { ModelFacts } from './model-facts.tsx';
import { ProblemNotice } from './problem-notice.tsx';

export function ReportDialog( {
	card,
	live,
	actions,
	onClose,
}: {
	card: HouseCard;
	/** Absent while the default model is live. */
	live?: HouseCard;
	actions: ModelActions;
	onClose: () => void;
} ): JSX.Element {
	const { id, report } = card;
	const lost = lostParts( card, live );
	const [ override, setOverride ] = useState( false );
	const needsOverride =
		report.lessFaithful || actions.problem?.code === 'less_faithful';
	const promote = async (): Promise< void > => {
		if ( await actions.promote( id, override ) ) {
			onClose();
		}
	};

	return (
		<Modal
			title={ id }
			size="large"
			className="honest-headlines-house-dialog"
			onRequestClose={ onClose }
		>
			<div className="honest-headlines-house-stack">
				{ report.warnings.length > 0 && (
					<Notice status="warning" isDismissible={ false }>
						{ report.warnings.map( ( warning ) => (
							<p key={ warning.code }>
								{ warningText( warning ) }
							</p>
						) ) }
					</Notice>
				) }
				{ lost.length > 0 && (
					<Notice status="warning" isDismissible={ false }>
						{ sprintf(
							/* translators: %s: A list, such as "English suggestions and the ranking". */
							__(
								'The live model has learned what this one has not. If you promote this one, the default model takes over %s.',
								'honest-headlines'
							),
							listText( lost.map( partText ) )
						) }
					</Notice>
				) }
				<TabPanel
					tabs={ [
						{
							name: 'figures',
							title: __( 'Figures', 'honest-headlines' ),
						},
						{
							name: 'examples',
							title: __( 'Examples', 'honest-headlines' ),
						},
						{
							name: 'card',
							title: __( 'Model card', 'honest-headlines' ),
						},
					] }
				>
					{ ( { name } ) => (
						<div className="honest-headlines-house-stack">
							{ name === 'figures' && (
								<MeasuresTable report={ report } />
							) }
							{ name === 'examples' && (
								<ExamplesTable report={ report } />
							) }
							{ name === 'card' && <ModelFacts card={ card } /> }
						</div>
					) }
				</TabPanel>
				{ actions.problem && (
					<ProblemNotice problem={ actions.problem } />
				) }
				{ id !== live?.id && (
					<div className="honest-headlines-house-row is-end">
						{ needsOverride && (
							<CheckboxControl
								__nextHasNoMarginBottom
								label={ __(
									'Promote it although it is less faithful',
									'honest-headlines'
								) }
								checked={ override }
								onChange={ setOverride }
							/>
						) }
						<Button
							__next40pxDefaultSize
							variant="primary"
							isBusy={ actions.running === `promote ${ id }` }
							disabled={
								!! actions.running ||
								( needsOverride && ! override )
							}
							accessibleWhenDisabled
							onClick={ promote }
						>
							{ __( 'Promote', 'honest-headlines' ) }
						</Button>
					</div>
				) }
			</div>
		</Modal>
	);
}
