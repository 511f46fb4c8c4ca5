import mammoth from 'mammoth';
import { Failure } from '../contract/failure.ts';
import { textOfPage } from './html.ts';

export async function textOfDocx( buffer: Buffer ): Promise< string > {
	const { value } = await mammoth
		.convertToHtml(
			{ buffer },
			{
				convertImage: mammoth.images.imgElement( async () => ( {
					src: '',
				} ) ),
			}
		)
		.catch( () => {
			throw new Failure(
				'broken_file',
				'The Word file is damaged or incomplete. Save it again, or paste its text.'
			);
		} );
	return textOfPage( value );
}
