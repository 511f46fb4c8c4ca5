import { join } from 'node:path';
import { forwardReference } from '../../src/contract/shared.ts';
import { forwardReferencesOf } from '../../src/headlines/forward-references/index.ts';
import { readLabelled } from '../../train/examples/style/labels.ts';
import { readStories, type Typed } from '../../train/examples/style/stories.ts';
import { predicted, type Labeller } from '../../train/examples/style/teased.ts';
import { readRows } from '../rows.ts';
import { f1 } from './f1.ts';

function testSets( { data, lang }: Labeller ): Record< string, Typed[] > {
	return {
		Published: readLabelled( data, lang, 'dev' ),
		Written: readStories( lang )
			.filter( ( { heldOut } ) => heldOut )
			.flatMap( ( { headlines } ) => headlines ),
		Cases: readRows< {
			lang: string;
			headline: string;
			forwardReferences: Typed[ 'types' ];
		} >( join( data, 'faithfulness/cases.jsonl' ) )
			.filter( ( row ) => row.lang === lang )
			.map( ( { headline, forwardReferences } ) => ( {
				headline,
				types: forwardReferences,
			} ) ),
	};
}

export function evaluatePredictor( labeller: Labeller ): void {
	const table: Record< string, Record< string, string > > = {};
	for ( const [ set, rows ] of Object.entries( testSets( labeller ) ) ) {
		const labels = rows.map( ( { types } ) => types );
		const guesses = [
			rows.map(
				( { headline } ) => predicted( headline, labeller ).types
			),
			rows.map( ( { headline } ) =>
				forwardReferencesOf( headline, labeller.lang )
			),
		];
		for ( const type of [ ...forwardReference.options, undefined ] ) {
			const types = type ? [ type ] : forwardReference.options;
			const count = labels
				.flat()
				.filter( ( label ) => types.includes( label ) ).length;
			( table[ type ?? 'micro-F1' ] ??= {} )[
				`${ set }, ${ rows.length } headlines`
			] = `${ guesses
				.map( ( guess ) => f1( guess, labels, types ) )
				.join( ' / ' ) } (${ count })`;
		}
	}
	console.log(
		`Forward references, ${ labeller.lang }: F1 of the predictor / of the rules (labels)`
	);
	console.table( table );
}
