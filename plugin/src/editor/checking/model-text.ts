import { __, sprintf } from '@wordpress/i18n';

/** For a check's `model`. */
export function modelText( model: string ): string {
	return model === 'default'
		? __( 'Default model', 'honest-headlines' )
		: sprintf(
				/* translators: %s: A model's ID, such as house-20260131-3fa9c1d2. */
				__( 'Model: %s', 'honest-headlines' ),
				model
		  );
}
