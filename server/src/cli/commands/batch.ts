import { Option, type Command } from 'commander';
import { headlineCase } from '../../contract/suggest.ts';
import { runBatch, type Task } from '../batch.ts';
import {
	onlyOption,
	strictnessOption,
	styleList,
	wholeNumber,
} from '../flags.ts';
import { modelOption, siteOption } from '../model-option.ts';
import { checkTask, suggestTask } from '../tasks.ts';

function batchCommand(
	program: Command,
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
		.addOption( modelOption )
		.addOption( siteOption )
		.action(
			async ( file: string, { json = false, model, site, ...flags } ) => {
				process.exitCode = await runBatch(
					file,
					json,
					taskOf( flags ),
					{ model, site }
				);
			}
		);
}

export function register( program: Command ): void {
	batchCommand( program, 'check', checkTask )
		.description( 'check headlines against their articles' )
		.option( '--headline <text>', 'check this, not the article file’s own' )
		.addOption( onlyOption );

	batchCommand( program, 'suggest', suggestTask )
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
}
