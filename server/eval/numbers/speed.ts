import type { Language } from '../../src/contract/shared.ts';
import {
	checkNumbers,
	readArticle,
	type ValueProcessModel,
} from '../../src/numbers/index.ts';
import { LANGUAGES, probesOf, type Probe } from './probes.ts';

/** A Chinese word is taken to be 1.6 characters. */
const CHARACTERS_PER_WORD = { en: 6, zh: 1.6 };
const SIZES = [ 1_000, 10_000, 100_000 ];
const WORDS_PER_SIZE = 300_000;

/** The mean CPU time to read a body of this many words and check its headline. Each run has another body. */
function millisecondsFor(
	words: number,
	lang: Language,
	probes: Probe[],
	model?: ValueProcessModel
): string {
	const length = words * CHARACTERS_PER_WORD[ lang ];
	const stories = Array.from(
		{ length: WORDS_PER_SIZE / words },
		( _, run ) => {
			let body = '';
			for ( let place = run; body.length < length; place++ ) {
				body += `${ probes[ place % probes.length ]?.body }\n`;
			}
			return {
				headline: probes[ run % probes.length ]?.headline ?? '',
				body: body.slice( 0, length ),
			};
		}
	);
	const before = process.cpuUsage();
	for ( const { headline, body } of stories ) {
		checkNumbers( headline, readArticle( body, lang ), model );
	}
	const { user, system } = process.cpuUsage( before );
	return `${ ( ( user + system ) / 1_000 / stories.length ).toFixed(
		1
	) } ms`;
}

export function printSpeed( data: string, model: ValueProcessModel ): void {
	const table: Record< string, Record< string, string > > = {};
	for ( const lang of LANGUAGES ) {
		// An invented number is the slow path: every derivation is tried, and then its fix.
		const probes = probesOf( data, lang, 'invented' );
		for ( const [ name, used ] of [
			[ 'rules', undefined ],
			[ 'rules and model', model ],
		] as const ) {
			table[ `${ lang }, ${ name }` ] = Object.fromEntries(
				SIZES.map( ( words ) => [
					`${ words.toLocaleString( 'en' ) } words`,
					millisecondsFor( words, lang, probes, used ),
				] )
			);
		}
	}
	console.log(
		'\nCPU time to read a body and check a wrong headline. Target: 10 ms for the rules on 1,000 words, and linear.'
	);
	console.table( table );
}
