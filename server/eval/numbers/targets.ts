import { join } from 'node:path';
import type { Span } from '../../src/contract/shared.ts';
import {
	checkNumbers,
	readArticle,
	type ValueProcessModel,
} from '../../src/numbers/index.ts';
import { readRows } from '../rows.ts';
import { evenly } from '../samples.ts';
import {
	LANGUAGES,
	overlap,
	placeOf,
	probesOf,
	rate,
	type Probe,
} from './probes.ts';

export type Entails = ( headline: string, body: string ) => Promise< boolean >;

/** The parts of a headline that a method flags. */
type Method = ( probe: Probe ) => Span[] | Promise< Span[] >;

const ENTAILMENT_SAMPLE = 60;
const DIGITS = /\d+(?:[.,]\d+)*/g;

function checker( model?: ValueProcessModel ): Method {
	return ( { headline, body, lang } ) =>
		checkNumbers( headline, readArticle( body, lang ), model ).filter(
			( { status } ) => status !== 'supported'
		);
}

const digitSearch: Method = ( { headline, body } ) => {
	const bare = ( digits: string ): string => digits.replaceAll( ',', '' );
	const known = new Set( body.match( DIGITS )?.map( bare ) );
	return [ ...headline.matchAll( DIGITS ) ]
		.filter( ( [ digits ] ) => ! known.has( bare( digits ) ) )
		.map( ( { 0: digits, index } ) => ( {
			start: index,
			end: index + digits.length,
		} ) );
};

/** Entailment cannot say which number is wrong, so it is credited with flagging the right one. */
function entailment( entails: Entails ): Method {
	return async ( { headline, body, expect } ) => {
		const wrong = expect.filter( ( { verdict } ) => verdict === 'flag' );
		return ( await entails( headline, body ) )
			? []
			: ( wrong.length ? wrong : expect ).map( ( { text } ) =>
					placeOf( text, headline )
			  );
	};
}

async function rightOn(
	probes: Probe[],
	method: Method
): Promise< boolean[] > {
	const outcomes = [];
	for ( const probe of probes ) {
		const flags = await method( probe );
		outcomes.push(
			probe.expect.every(
				( { text, verdict } ) =>
					flags.some( ( flag ) =>
						overlap( flag, placeOf( text, probe.headline ) )
					) ===
					( verdict === 'flag' )
			)
		);
	}
	return outcomes;
}

export async function printTargets(
	data: string,
	model: ValueProcessModel,
	entails?: Entails
): Promise< void > {
	const cases = readRows< Probe >( join( data, 'numbers', 'cases.jsonl' ) );
	for ( const lang of LANGUAGES ) {
		const sets = [
			[
				'Cases right',
				'92% or more',
				cases.filter( ( probe ) => probe.lang === lang ),
			],
			[
				'Published flagged',
				'5% or fewer',
				probesOf( data, lang, 'published' ),
			],
			[
				'Invented flagged',
				'95% or more',
				probesOf( data, lang, 'invented' ),
			],
			[
				'Swapped flagged',
				'60% or more',
				probesOf( data, lang, 'swapped' ),
			],
		] as const;
		const table: Record< string, Record< string, string > > = {};
		for ( const [ name, target, probes ] of sets ) {
			const score = async (
				method: Method,
				rows: Probe[] = probes
			): Promise< string > =>
				rate(
					( await rightOn( rows, method ) ).map(
						( isRight ) =>
							isRight !== name.startsWith( 'Published' )
					)
				);
			table[ name ] = {
				Target: target,
				'Rules and model': await score( checker( model ) ),
				'Rules alone': await score( checker() ),
				'Digit search': await score( digitSearch ),
				Entailment: entails
					? await score(
							entailment( entails ),
							evenly( probes, ENTAILMENT_SAMPLE )
					  )
					: 'not run',
			};
		}
		console.log(
			`\nNumbers, ${ lang }. Entailment is on at most ${ ENTAILMENT_SAMPLE } evenly spaced rows of each set.`
		);
		console.table( table );
	}
}
