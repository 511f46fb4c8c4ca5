/**
 * Prints the examples for the ranker of models/generator-zh that finds a clause's predicate.
 * They need no labels: 将, 已 and their like start a predicate, which starts there without them too.
 */
import {
	openingOf,
	predicateFeatures,
} from '../../src/headlines/chinese/predicate.ts';
import { proseOf } from '../../src/headlines/chinese/prose.ts';
import { rolesOf } from '../../src/headlines/chinese/roles.ts';
import { loadSegmenter, type Word } from '../../src/headlines/chinese/words.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { storiesIn } from './chinese/stories.ts';
import { printPair } from './pairs.ts';
import { isReserved } from './rewrites.ts';

const MARKER =
	/^(?:将|将会|已|已经|正在|也|亦|还|仍|仍然|则|均|都|曾|拟|并|正式|同比|按年|累计|约|日前|近日|今天|今日|目前)$/;
const RIVALS = 3;

/** The clause as the ranker is to see it, and where its predicate starts. */
function marked(
	clause: Word[],
	turn: number
): [ Word[], number ] | undefined {
	const words = clause.slice(
		clause[ 0 ]?.key === '并' ? 0 : openingOf( rolesOf( clause ) )
	);
	const roles = rolesOf( words );
	const at = words.findIndex(
		( { key } ) => key === '了' || MARKER.test( key )
	);
	const isAspect = words[ at ]?.key === '了';
	const place = isAspect ? at - 1 : at;
	const subject = words.slice( 0, place );
	const isPlain =
		place >= 0 &&
		at < words.length - 1 &&
		! /[asc]|^p|[pdv&]$/.test(
			roles
				.slice( 0, place )
				.replace( /(?<=^|[Nn])v$/, isAspect ? 'v' : 'n' )
		) &&
		! subject.some(
			( { key }, i ) =>
				roles[ i ] === 'p' &&
				key !== '与' &&
				! roles.slice( i, place ).includes( 'd' )
		) &&
		! subject.some( ( { key } ) => /^[是有]$/.test( key ) );
	if ( ! isPlain ) {
		return undefined;
	}
	return [ turn % 4 ? words.toSpliced( at, 1 ) : words, place ];
}

const segment = loadSegmenter();
let turn = 0;
for ( const [ row, { body } ] of storiesIn(
	process.argv[ 2 ] ?? '.'
).entries() ) {
	const clauses = (
		row % 3 || isReserved( body ) ? [] : proseOf( sentencesOf( body ) )
	)
		.slice( 0, 6 )
		.flatMap( ( { text } ) => text.split( /[，。；：！？]/ ) );
	for ( const clause of clauses ) {
		const [ words = [], place = 0 ] =
			marked( segment( clause ), turn++ ) ?? [];
		const roles = rolesOf( words );
		// The start, verbs and adverbs are the likely mistakes. Any other word takes its turn.
		const rivals = words
			.map( ( _, at ) => ( {
				at,
				order:
					( ( 7 * at + turn ) % 11 ) -
					( at === 0 || /[vasp]/.test( roles[ at ]! ) ? 6 : 0 ),
			} ) )
			.filter( ( { at } ) => at !== place )
			.sort( ( a, b ) => a.order - b.order )
			.slice( 0, RIVALS );
		for ( const { at } of rivals ) {
			printPair(
				'predicate',
				predicateFeatures( words, roles, place ),
				predicateFeatures( words, roles, at )
			);
		}
	}
}
