import type { Command } from 'commander';
import { tokenOf } from '../../http/token.ts';
import { readSettings } from '../../settings.ts';
import { wholeNumber } from '../flags.ts';
import { modelOption } from '../model-option.ts';

export function register( program: Command ): void {
	program
		.command( 'serve' )
		.description( 'answer HTTP requests on 127.0.0.1' )
		.option(
			'--port <n>',
			'0 takes a free one',
			wholeNumber( 0, 65_535 ),
			8787
		)
		.addOption( modelOption )
		.action( async ( { port, model } ) => {
			const { serve } = await import( '../serve.ts' );
			await serve( port, readSettings(), model );
		} );

	program
		.command( 'token' )
		.description( 'print the token that the server expects' )
		.action( () => console.log( tokenOf( readSettings() ) ) );

	program
		.command( 'openapi' )
		.description( 'print the OpenAPI description of the routes' )
		.action( async () => {
			const { openApiDocument } = await import( '../../http/openapi.ts' );
			console.log( JSON.stringify( openApiDocument(), null, '\t' ) );
		} );
}
