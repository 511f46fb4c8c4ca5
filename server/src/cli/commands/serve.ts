import { InvalidArgumentError, type Command } from 'commander';
import { hostNameOf } from '../../host-names.ts';
import { tokenOf } from '../../http/token.ts';
import { readSettings } from '../../settings.ts';
import { wholeNumber } from '../flags.ts';
import { modelOption } from '../model-option.ts';

/** Node would take an empty one for every address of the machine. */
function address( text: string ): string {
	if ( ! hostNameOf( text ) ) {
		throw new InvalidArgumentError(
			'Give one such as 127.0.0.1, or 0.0.0.0 for all.'
		);
	}
	return text;
}

export function register( program: Command ): void {
	program
		.command( 'serve' )
		.description( 'answer HTTP requests' )
		.option(
			'--port <n>',
			'0 takes a free one',
			wholeNumber( 0, 65_535 ),
			8787
		)
		.option(
			'--host <address>',
			'the address to listen on',
			address,
			'127.0.0.1'
		)
		.option(
			'--drain-seconds <n>',
			'how long SIGTERM waits for the requests in hand',
			wholeNumber( 0, 3_600 ),
			60
		)
		.addOption( modelOption )
		.action( async ( options ) => {
			const { serve } = await import( '../serve.ts' );
			await serve( options, readSettings() );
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
