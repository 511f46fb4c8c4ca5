import { speak } from '@wordpress/a11y';
import {
	Button,
	DropZone,
	FormFileUpload,
	Notice,
	TextControl,
	TextareaControl,
} from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { LedgerClient } from '../client.ts';
import type { Change } from '../use-ledger.ts';
import { FormDialog } from './form-dialog.tsx';

const BLANK = { name: '', text: '' };

export function AddSources( {
	client,
	change,
}: {
	client: LedgerClient;
	change: Change;
} ): JSX.Element {
	const [ isPasting, setIsPasting ] = useState( false );
	// Kept here, so that Escape does not lose it.
	const [ pasted, setPasted ] = useState( BLANK );
	const [ uploads, setUploads ] = useState( 0 );
	const [ refusals, setRefusals ] = useState< string[] >( [] );
	const added = __( 'Source added', 'honest-headlines' );

	const upload = async ( files: File[] ): Promise< void > => {
		setRefusals( [] );
		setUploads( ( count ) => count + files.length );
		for ( const file of files ) {
			const problem = await change( client.upload( file ) );
			setUploads( ( count ) => count - 1 );
			if ( problem ) {
				setRefusals( ( others ) => [
					...others,
					`${ file.name }: ${ problem.message }`,
				] );
			} else {
				speak( added );
			}
		}
	};

	return (
		<>
			{ refusals.map( ( refusal, place ) => (
				<Notice key={ place } status="error" isDismissible={ false }>
					{ refusal }
				</Notice>
			) ) }
			<div className="honest-headlines-ledger-actions">
				<FormFileUpload
					__next40pxDefaultSize
					multiple
					onChange={ ( { target } ) => {
						void upload( [ ...( target.files ?? [] ) ] );
						target.value = '';
					} }
					render={ ( { openFileDialog } ) => (
						<Button
							size="compact"
							variant="secondary"
							isBusy={ uploads > 0 }
							onClick={ openFileDialog }
						>
							{ __( 'Upload files', 'honest-headlines' ) }
						</Button>
					) }
				/>
				<Button
					size="compact"
					variant="secondary"
					onClick={ () => setIsPasting( true ) }
				>
					{ __( 'Paste text', 'honest-headlines' ) }
				</Button>
			</div>
			<p className="honest-headlines-ledger-detail">
				{ __(
					'Text, HTML, CSV, DOCX, or a PDF with text. The body’s numbers are checked against them. Only the desk can read them.',
					'honest-headlines'
				) }
			</p>
			<DropZone onFilesDrop={ upload } />
			{ isPasting && (
				<FormDialog
					title={ __( 'Add source', 'honest-headlines' ) }
					onSubmit={ () =>
						change( client.paste( pasted.name, pasted.text ) )
					}
					onClose={ ( isDone ) => {
						setIsPasting( false );
						if ( isDone ) {
							setPasted( BLANK );
							speak( added );
						}
					} }
				>
					<TextControl
						__next40pxDefaultSize
						__nextHasNoMarginBottom
						label={ __( 'Name', 'honest-headlines' ) }
						help={ __(
							'The writer sees this.',
							'honest-headlines'
						) }
						value={ pasted.name }
						onChange={ ( name ) =>
							setPasted( { ...pasted, name } )
						}
					/>
					<TextareaControl
						__nextHasNoMarginBottom
						label={ __( 'Text', 'honest-headlines' ) }
						rows={ 10 }
						value={ pasted.text }
						onChange={ ( text ) =>
							setPasted( { ...pasted, text } )
						}
					/>
				</FormDialog>
			) }
		</>
	);
}
