import {
	Button,
	DropdownMenu,
	MenuGroup,
	MenuItem,
} from '@wordpress/components';
import { useId } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { moreVertical } from '@wordpress/icons';
import type { HouseCard } from '../contract.ts';
import { timeText } from '../format.ts';
import { lostParts } from '../lost-parts.ts';
import { DEFAULT_MODEL, changeText, modelName } from '../report-text.ts';
import type { ModelActions } from '../use-model-actions.ts';

/** Without a card, it is the default model's. */
export function ModelRow( {
	card,
	isLive,
	live,
	actions,
	exportUrl,
	onOpen,
	onDelete,
	onPromoted,
}: {
	card?: HouseCard;
	isLive: boolean;
	/** Absent while the default model is live. */
	live?: HouseCard;
	actions: ModelActions;
	exportUrl: string;
	onOpen: ( id: string ) => void;
	onDelete: ( id: string ) => void;
	onPromoted: () => void;
} ): JSX.Element {
	const nameId = useId();
	const id = card?.id ?? DEFAULT_MODEL;
	const promote = async (): Promise< void > => {
		// The report says what would be given up.
		if (
			card &&
			( card.report.lessFaithful || lostParts( card, live ).length )
		) {
			onOpen( id );
		} else if ( await actions.promote( id ) ) {
			onPromoted();
		}
	};

	return (
		<tr>
			<th scope="row">
				<span id={ nameId }>{ modelName( id ) }</span>{ ' ' }
				{ isLive && (
					<span className="honest-headlines-house-badge is-live">
						{ __( 'Live', 'honest-headlines' ) }
					</span>
				) }{ ' ' }
				{ card?.report.lessFaithful && (
					<span className="honest-headlines-house-badge">
						{ __( 'Less faithful', 'honest-headlines' ) }
					</span>
				) }
			</th>
			<td>{ card && timeText( card.created ) }</td>
			<td className="is-number">
				{ card &&
					changeText( card.report.measures.likeness.change.value ) }
			</td>
			<td>
				<div className="honest-headlines-house-actions">
					{ ! isLive && (
						<Button
							size="compact"
							variant="secondary"
							aria-describedby={ nameId }
							isBusy={ actions.running === `promote ${ id }` }
							disabled={ !! actions.running }
							accessibleWhenDisabled
							onClick={ promote }
						>
							{ __( 'Promote', 'honest-headlines' ) }
						</Button>
					) }
					{ card && (
						<>
							<Button
								size="compact"
								variant="tertiary"
								aria-describedby={ nameId }
								onClick={ () => onOpen( id ) }
							>
								{ __( 'Report', 'honest-headlines' ) }
							</Button>
							<DropdownMenu
								icon={ moreVertical }
								label={ __(
									'More actions',
									'honest-headlines'
								) }
								toggleProps={ {
									size: 'compact',
									'aria-describedby': nameId,
								} }
							>
								{ ( { onClose } ) => (
									<MenuGroup>
										<MenuItem
											onClick={ () => {
												onClose();
												window.location.assign(
													`${ exportUrl }&model=${ id }`
												);
											} }
										>
											{ __(
												'Export',
												'honest-headlines'
											) }
										</MenuItem>
										<MenuItem
											isDestructive
											disabled={
												isLive || !! actions.running
											}
											onClick={ () => {
												onClose();
												onDelete( id );
											} }
										>
											{ __(
												'Delete',
												'honest-headlines'
											) }
										</MenuItem>
									</MenuGroup>
								) }
							</DropdownMenu>
						</>
					) }
				</div>
			</td>
		</tr>
	);
}
