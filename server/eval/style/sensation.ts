import { appealOf } from '../../src/headlines/appeal.ts';
import type { Engine } from '../../src/check/engine.ts';
import { forwardReferencesOf } from '../../src/headlines/forward-references/index.ts';
import { sensationOf } from '../../src/headlines/sensation.ts';
import { readLabelled } from '../../train/examples/style/labels.ts';
import type { Labeller } from '../../train/examples/style/teased.ts';
import { auc } from '../intervals.ts';

export function evaluateSensation(
	{ data, lang }: Labeller,
	{ style, appeal }: Engine
): void {
	const scores: Record< string, ( headline: string ) => number > = {
		Sensationalism: ( headline ) => sensationOf( headline, lang, style ),
		Appeal: ( headline ) => appealOf( headline, appeal[ lang ] ),
		'Length alone': ( headline ) => headline.length,
		'The rules alone': ( headline ) =>
			forwardReferencesOf( headline, lang ).length,
	};
	const all = readLabelled( data, lang, 'dev' );
	// Within one set, knowing the outlet is little help.
	const within = lang === 'en' ? 'en-allsides' : 'zh-36kr';
	const sets = {
		All: all,
		[ within ]: all.filter( ( { set } ) => set.includes( within ) ),
	};
	const table: Record< string, Record< string, string > > = {};
	for ( const [ name, scoreOf ] of Object.entries( scores ) ) {
		for ( const [ set, rows ] of Object.entries( sets ) ) {
			const count = rows.filter( ( row ) => row.sensational ).length;
			( table[ name ] ??= {} )[
				`${ set }: ${ count } of ${ rows.length }`
			] = auc(
				rows.map( ( row ) => [
					scoreOf( row.headline ),
					row.sensational,
				] )
			);
		}
	}
	console.log( `Sensational published headlines, ${ lang }: AUC` );
	console.table( table );
}
