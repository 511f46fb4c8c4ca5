import { check } from '../check/check.ts';
import { checkInput, type CheckInput } from '../contract/check.ts';
import { Failure } from '../contract/failure.ts';
import { parseInput } from '../contract/parse.ts';
import { suggestInput, type SuggestInput } from '../contract/suggest.ts';
import { suggest } from '../headlines/suggest.ts';
import { EXIT, type Task } from './batch.ts';
import { reportCheck, reportSuggestions } from './report.ts';

export function checkTask( flags: Partial< CheckInput > ): Task {
	return {
		defaults: flags,
		fromArticle( article ) {
			const headline = flags.headline ?? article.headline;
			if ( headline === undefined ) {
				throw new Failure(
					'invalid_input',
					'The file has no headline. Give one with --headline.'
				);
			}
			return { headline, body: article.body };
		},
		async run( fields, engineFor ) {
			const input = parseInput( checkInput, fields );
			const result = await check( input, engineFor( input.site ) );
			return {
				result,
				report: reportCheck( result, input.body ),
				status:
					result.verdict === 'supported' ? EXIT.clean : EXIT.findings,
			};
		},
	};
}

export function suggestTask( flags: Partial< SuggestInput > ): Task {
	return {
		defaults: flags,
		// The file's own headline is reworked only when --headline repeats it.
		fromArticle: ( { body } ) => ( { body } ),
		async run( fields, engineFor ) {
			const input = parseInput( suggestInput, fields );
			const result = await suggest( input, engineFor( input.site ) );
			return {
				result,
				report: reportSuggestions( result, input.body ),
				status: EXIT.clean,
			};
		},
	};
}
