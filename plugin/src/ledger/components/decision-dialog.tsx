import { SelectControl, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { Problem } from '../../editor/api/problem.ts';
import { actionText } from '../choices.ts';
import type { DecisionInput, Source } from '../client.ts';
import { type Choice, type Row, sourceBehind } from '../row.ts';
import { Claim } from './claim.tsx';
import { DecisionNote } from './decision-note.tsx';
import { FormDialog } from './form-dialog.tsx';

export function DecisionDialog( {
	row,
	latest,
	choice,
	sources,
	longestNote,
	onDecide,
	onClose,
}: {
	/** As it stood when the checker chose. */
	row: Row;
	/** As it stands now, unless its words have gone. */
	latest?: Row;
	choice: Choice;
	sources: Source[];
	longestNote: number;
	onDecide: ( input: DecisionInput ) => Promise< Problem | undefined >;
	onClose: ( made?: Choice ) => void;
} ): JSX.Element {
	const isVerifying = choice === 'verified';
	const [ note, setNote ] = useState( '' );
	const [ source, setSource ] = useState(
		( isVerifying &&
			row.status === 'supported' &&
			sourceBehind( row )?.id ) ||
			0
	);
	// A decision that arrives during typing must be refused once, not overwritten unread.
	const [ seen, setSeen ] = useState< Row | undefined >( row );
	if ( ! seen ) {
		setSeen( latest ?? row );
	}

	const submit = async (): Promise< Problem | undefined > => {
		const problem = await onDecide( {
			key: row.key,
			decision: choice,
			seen: seen?.decision?.revision ?? 0,
			note,
			source,
		} );
		if ( problem?.code === 'already_decided' ) {
			setSeen( undefined );
		} else if ( problem?.code === 'no_source' ) {
			setSource( 0 );
		}
		return problem;
	};

	return (
		<FormDialog
			title={ actionText( choice ) }
			onSubmit={ submit }
			onClose={ ( isDone ) => onClose( isDone ? choice : undefined ) }
		>
			<div>
				<Claim row={ row } />
			</div>
			{ seen?.decision && <DecisionNote decision={ seen.decision } /> }
			<TextControl
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				label={ __( 'Note', 'honest-headlines' ) }
				help={
					isVerifying
						? __(
								'Say how you know, or name a source. The writer sees this.',
								'honest-headlines'
						  )
						: __(
								'Optional. The writer sees this.',
								'honest-headlines'
						  )
				}
				maxLength={ longestNote }
				value={ note }
				onChange={ setNote }
			/>
			{ choice !== 'reopened' && sources.length > 0 && (
				<SelectControl
					__next40pxDefaultSize
					__nextHasNoMarginBottom
					label={ __( 'Source', 'honest-headlines' ) }
					value={ String( source ) }
					options={ [
						{ id: 0, name: __( 'None', 'honest-headlines' ) },
						...sources,
					].map( ( { id, name } ) => ( {
						value: String( id ),
						label: name,
					} ) ) }
					onChange={ ( id ) => setSource( Number( id ) ) }
				/>
			) }
		</FormDialog>
	);
}
