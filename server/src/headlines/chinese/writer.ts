import { likeness } from '../../text/likeness.ts';
import { scoreOf } from '../ranker.ts';
import { amountsIn } from '../style.ts';
import type { Brief, Candidate, Writer } from '../writer.ts';
import { extractsOf, formFeatures } from './extracts.ts';
import { teasersFrom } from './teasers.ts';

const LEAST_MERIT = -1.35;

function candidatesFor( {
	story,
	engine,
	headline: original,
}: Brief ): Candidate[] {
	return extractsOf( story.body ).flatMap( ( { headline, features } ) => {
		const form = scoreOf( formFeatures( headline ), engine.extracts.form );
		const relevance = scoreOf( features, engine.extracts.relevance );
		const kinship = original ? likeness( original, headline ) : 0;
		// Good form cannot make up for being beside the point, but bad form can sink an extract.
		const merit = ( relevance + Math.min( form, 0 ) ) / 4 - 1 + kinship;
		return merit < LEAST_MERIT ? [] : { headline, merit };
	} );
}

export const writeChinese: Writer = ( brief ) => {
	const extracts = candidatesFor( brief );
	return {
		plain: [ extracts ],
		number: [
			extracts.filter(
				( { headline } ) => amountsIn( headline, 'zh' ).length
			),
		],
		teaser: [ teasersFrom( extracts, brief.story.body ) ],
	};
};
