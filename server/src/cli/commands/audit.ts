import { Option, type Command } from 'commander';
import { DATE_ORDERS } from '../../archive/month.ts';
import { encodingLabel, onlyOption, strictnessOption } from '../flags.ts';
import { modelOption, siteOption } from '../model-option.ts';

export function register( program: Command ): void {
	program
		.command( 'audit' )
		.description(
			'check an archive, and count findings by month and section'
		)
		.argument(
			'<file>',
			'a WordPress export (WXR), CSV or JSON Lines; - is standard input'
		)
		.option( '--json', 'print one JSON line for each post' )
		.option( '--report <file>', 'write a report, as .html or .csv' )
		.addOption( onlyOption )
		.addOption( strictnessOption )
		.addOption( modelOption )
		.addOption( siteOption )
		.option(
			'--post-types <list>',
			'those to check in a WordPress export (default: post)',
			( text ) => text.split( ',' ).map( ( type ) => type.trim() )
		)
		.addOption(
			new Option(
				'--date-order <order>',
				'how to read a date such as 01/02/2024'
			).choices( DATE_ORDERS )
		)
		.option( '--encoding <name>', 'if it is told wrongly', encodingLabel )
		.action( async ( file: string, flags ) => {
			const { audit } = await import( '../audit/audit.ts' );
			process.exitCode = await audit( file, flags );
		} );
}
