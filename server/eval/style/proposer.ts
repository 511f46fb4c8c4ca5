import {
	forwardReference,
	type ForwardReference,
} from '../../src/contract/shared.ts';
import { proposeTypes } from '../../src/headlines/forward-references/proposer.ts';
import type { StyleModels } from '../../src/headlines/style-models.ts';
import { sharesOf } from '../../train/examples/style/print.ts';
import { readStories } from '../../train/examples/style/stories.ts';
import {
	clickTests,
	isTeased,
	publishedTeasers,
	type Labeller,
} from '../../train/examples/style/teased.ts';
import { auc } from '../intervals.ts';
import { f1 } from './f1.ts';

const TYPES = forwardReference.options;

function firstTwo(
	chances: Record< ForwardReference, number >
): ForwardReference[] {
	return TYPES.toSorted( ( a, b ) => chances[ b ] - chances[ a ] ).slice(
		0,
		2
	);
}

export function evaluateProposer(
	labeller: Labeller & { style: StyleModels }
): void {
	const { lang, style } = labeller;
	const stories = readStories( lang ).filter( isTeased );
	const rewrites = stories.filter( ( { source } ) => source === 'rewrites' );
	const commonest = firstTwo(
		sharesOf(
			rewrites
				.filter( ( { heldOut } ) => ! heldOut )
				.flatMap( ( { teasers } ) => teasers )
		)
	);
	const sets = {
		Rewrites: rewrites.filter( ( { heldOut } ) => heldOut ),
		'Published teasers': publishedTeasers( 'dev', labeller ),
		...( lang === 'en' && {
			Upworthy: clickTests( [ 'upworthy-pairs.dev' ], labeller ),
		} ),
	};
	const table: Record< string, object > = {};
	for ( const [ set, teased ] of Object.entries( sets ) ) {
		const proposals = teased.map( ( { plain } ) =>
			proposeTypes( plain[ 0 ]!, lang, style )
		);
		const used = teased.map( ( { teasers } ) => [
			...new Set( teasers.flatMap( ( { types } ) => types ) ),
		] );
		const always = used.map( () => commonest );
		table[ `${ set }, ${ teased.length } stories` ] = {
			'Micro-F1 of two types': f1(
				proposals.map( firstTwo ),
				used,
				TYPES
			),
			[ `Always ${ commonest.join( ', ' ) }` ]: f1( always, used, TYPES ),
			'AUC for demonstrative': auc(
				proposals.map( ( { demonstrative }, i ) => [
					demonstrative,
					used[ i ]!.includes( 'demonstrative' ),
				] )
			),
		};
	}
	console.log( `Proposer, ${ lang }` );
	console.table( table );
}
