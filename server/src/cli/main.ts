#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import iconv from 'iconv-lite';
import { DATE_ORDERS } from '../archive/month.ts';
import { messageOf } from '../contract/failure.ts';
import { strictness } from '../contract/faithfulness.ts';
import { headlineCase, requestedStyle } from '../contract/suggest.ts';
import { openApiDocument } from '../http/openapi.ts';
import { tokenOf } from '../http/token.ts';
import { Runtime } from '../runtime/runtime.ts';
import { readSettings, version } from '../settings.ts';
import { EXIT, runBatch, type Task } from './batch.ts';
import { downloadProgress } from './progress.ts';
import { checkTask, suggestTask } from './tasks.ts';

function wholeNumber(
	least: number,
	most: number
): ( text: string ) => number {
	return ( text ) => {
		const value = /^\d+$/.test( text ) ? Number( text ) : NaN;
		if ( ! ( value >= least && value <= most ) ) {
			throw new InvalidArgumentError(
				`Give a whole number from ${ least } to ${ most }.`
			);
		}
		return value;
	};
}

function styleList( text: string ): string[] {
	const styles = text.split( ',' ).map( ( style ) => style.trim() );
	if ( ! requestedStyle.array().safeParse( styles ).success ) {
		throw new InvalidArgumentError(
			`The styles are: ${ requestedStyle.options.join( ', ' ) }.`
		);
	}
	return styles;
}

function encodingLabel( text: string ): string {
	if ( ! iconv.encodingExists( text ) ) {
		throw new InvalidArgumentError(
			'Give one such as utf-8, utf-16le, windows-1252, gb18030 or big5.'
		);
	}
	return text;
}

const onlyOption = new Option( '--only <stage>', 'run one stage' ).choices( [
	'numbers',
] );

const strictnessOption = new Option(
	'--strictness <level>',
	'how sure the check must be that the wording is supported (default: standard)'
).choices( strictness.options );

const program = new Command( 'honest-headlines' )
	.description( 'Suggests headlines, and checks them against the article.' )
	.version( version )
	// Status 1 means "flagged", so a usage error must not exit with it.
	.exitOverride( ( { exitCode } ) =>
		process.exit( exitCode && EXIT.failed )
	);

function batchCommand(
	name: string,
	taskOf: ( flags: object ) => Task
): Command {
	return program
		.command( name )
		.argument(
			'<file>',
			'JSON Lines, or one article as text, Markdown or HTML; - is standard input'
		)
		.option( '--json', 'print one JSON line for each input line' )
		.addOption( strictnessOption )
		.action( async ( file: string, { json = false, ...flags } ) => {
			process.exitCode = await runBatch( file, json, taskOf( flags ) );
		} );
}

batchCommand( 'check', checkTask )
	.description( 'check headlines against their articles' )
	.option( '--headline <text>', 'check this, not the article file’s own' )
	.addOption( onlyOption );

batchCommand( 'suggest', suggestTask )
	.description( 'suggest headlines that pass the check' )
	.option( '--headline <text>', 'a headline to rework' )
	.option( '--count <n>', 'how many (default: 5)', wholeNumber( 1, 20 ) )
	.option( '--styles <list>', 'such as plain,number,teaser', styleList )
	.option( '--max-length <n>', 'in characters', wholeNumber( 1, 10_000 ) )
	.addOption(
		new Option( '--case <case>', 'of English headlines' ).choices(
			headlineCase.options
		)
	);

program
	.command( 'audit' )
	.description( 'check an archive, and count findings by month and section' )
	.argument(
		'<file>',
		'a WordPress export (WXR), CSV or JSON Lines; - is standard input'
	)
	.option( '--json', 'print one JSON line for each post' )
	.option( '--report <file>', 'write a report, as .html or .csv' )
	.addOption( onlyOption )
	.addOption( strictnessOption )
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
		const { audit } = await import( './audit/audit.ts' );
		process.exitCode = await audit( file, flags );
	} );

program
	.command( 'serve' )
	.description( 'answer HTTP requests on 127.0.0.1' )
	.option(
		'--port <n>',
		'0 takes a free one',
		wholeNumber( 0, 65_535 ),
		8787
	)
	.action( async ( { port } ) => {
		const { serve } = await import( './serve.ts' );
		await serve( port, readSettings() );
	} );

program
	.command( 'token' )
	.description( 'print the token that the server expects' )
	.action( () => console.log( tokenOf( readSettings() ) ) );

program
	.command( 'fetch' )
	.description( 'download the models now, not on first use' )
	.action( async () => {
		const faults = await new Runtime( readSettings(), {
			whileDownloading: 'wait',
			onProgress: downloadProgress(),
		} ).fetch();
		if ( faults.length ) {
			throw new Error( faults.join( '\n' ) );
		}
		console.error( 'The models are in the cache.' );
	} );

program
	.command( 'openapi' )
	.description( 'print the OpenAPI description of the routes' )
	.action( () =>
		console.log( JSON.stringify( openApiDocument(), null, '\t' ) )
	);

// A reader such as `head` may leave early.
process.stdout.on( 'error', () => process.exit( EXIT.failed ) );

try {
	await program.parseAsync();
} catch ( error ) {
	console.error( `Error: ${ messageOf( error ) }` );
	process.exitCode = EXIT.failed;
}
