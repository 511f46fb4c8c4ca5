import { InvalidArgumentError, Option, type Command } from 'commander';
import { z } from 'zod';
import { DATE_ORDERS } from '../../archive/month.ts';
import { minutes } from '../../contract/house.ts';
import { language } from '../../contract/shared.ts';
import { encodingLabel, wholeNumber } from '../flags.ts';

function minutesIn( text: string ): number {
	const { data } = minutes.safeParse( Number( text ) );
	if ( data === undefined ) {
		throw new InvalidArgumentError(
			`Give a number from ${ minutes.minValue } to ${ minutes.maxValue }.`
		);
	}
	return data;
}

function day( text: string ): string {
	if ( ! z.iso.date().safeParse( text ).success ) {
		throw new InvalidArgumentError( 'Write a date as 2024-01-31.' );
	}
	return text;
}

function folder( text: string ): string {
	if ( ! text ) {
		throw new InvalidArgumentError( 'Name a folder.' );
	}
	return text;
}

function another( value: string, earlier: string[] = [] ): string[] {
	return [ ...earlier, value ];
}

export function register( program: Command ): void {
	program
		.command( 'train' )
		.description(
			'train a house model on an archive, and compare it with the live one'
		)
		.argument( '<file>', 'a WordPress export (WXR), CSV or JSON Lines' )
		.requiredOption( '--out <dir>', 'a new folder for the model', folder )
		.option(
			'--minutes <number>',
			'the time budget, with the report',
			minutesIn,
			30
		)
		.option(
			'--feedback <file>',
			'applied suggestions and desk decisions, as JSON Lines'
		)
		.option( '--clicks <file>', 'click tests, as CSV' )
		.option(
			'--against <dir>',
			'the live house model (default: the default models)',
			folder
		)
		.option(
			'--type <name>',
			'a post type to take; may be repeated (default: post)',
			another
		)
		.option(
			'--section <name>',
			'a section to take; may be repeated',
			another
		)
		.option( '--from <date>', 'the first day', day )
		.option( '--to <date>', 'the last day', day )
		.addOption(
			new Option(
				'--language <code>',
				'the one to train (default: that of most posts)'
			).choices( language.options )
		)
		.addOption(
			new Option(
				'--date-order <order>',
				'how to read a date such as 01/02/2024'
			).choices( DATE_ORDERS )
		)
		.option( '--encoding <name>', 'if it is told wrongly', encodingLabel )
		.option(
			'--report-posts <count>',
			'measure this many held-out posts, however long it takes',
			wholeNumber( 2, 200 )
		)
		.option( '--dry-run', 'show what would be kept and dropped, and stop' )
		.option( '--json', 'print one JSON line for each event' )
		.option( '--yes', 'set up Python without asking' )
		.action( async ( file: string, flags ) => {
			const { trainCommand } = await import( '../train/train.ts' );
			process.exitCode = await trainCommand( file, flags );
		} );
}
