/**
 * A blind reading of our suggestions beside baseline.ts's.
 *
 *   tsx blind.ts sheet DATA OURS BASELINE   prints each fresh article with its headlines, shuffled
 *   tsx blind.ts score LABELS OURS BASELINE prints the shares
 *
 * OURS and BASELINE hold lines of {lang, index, headline}, ours best first. LABELS holds a line
 * for each code on the sheet: the code, a space, and y or n for fluent, true and usable, as in "yyn".
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { language, type Language } from '../../src/contract/shared.ts';
import { share } from '../intervals.ts';
import { readRows } from '../rows.ts';
import { freshArticles } from './fresh.ts';

interface Entry {
	lang: Language;
	index: number;
	headline: string;
}

const codeOf = ( { lang, index, headline }: Entry ): string =>
	createHash( 'sha256' )
		.update( `${ lang } ${ index } ${ headline }` )
		.digest( 'hex' )
		.slice( 0, 6 );

function printSheet( data: string, entries: Entry[] ): void {
	for ( const lang of language.options ) {
		freshArticles( data, lang ).forEach( ( { body }, index ) => {
			const lines = entries
				.filter( ( one ) => one.lang === lang && one.index === index )
				.map(
					( one ) =>
						`${ codeOf( one ) } ${ one.headline.replace(
							/\s+/g,
							' '
						) }`
				);
			const sorted = [ ...new Set( lines ) ].sort().join( '\n' );
			console.log( `# ${ lang } ${ index }\n${ body }\n\n${ sorted }\n` );
		} );
	}
}

function printScores( file: string, systems: Record< string, Entry[] > ): void {
	const labels = new Map(
		[
			...readFileSync( file, 'utf8' ).matchAll(
				/^(\w{6}) ([yn]{3})\b/gm
			),
		].map( ( [ , code, marks ] ) => [ code, marks! ] )
	);
	const marksOf = ( entry: Entry ): string => {
		const marks = labels.get( codeOf( entry ) );
		if ( ! marks ) {
			throw new Error(
				`${ file } has no label for ${ codeOf( entry ) }.`
			);
		}
		return marks;
	};
	const table: Record< string, object > = {};
	for ( const lang of language.options ) {
		for ( const [ name, entries ] of Object.entries( systems ) ) {
			const all = entries
				.filter( ( one ) => one.lang === lang )
				.map( marksOf );
			const of = ( pattern: RegExp ): string =>
				share( all.map( ( marks ) => pattern.test( marks ) ) );
			table[ `${ lang }, ${ name }` ] = {
				Fluent: of( /^y/ ),
				True: of( /^.y/ ),
				Usable: of( /y$/ ),
				'All three': of( /yyy/ ),
			};
		}
	}
	console.table( table );
}

const [ command, path, ...files ] = process.argv.slice( 2 );
const [ ours, baseline ] = files.map( ( file ) => readRows< Entry >( file ) );
if ( ! path || ! ours || ! baseline ) {
	throw new Error(
		'Give "sheet DATA" or "score LABELS", and then OURS and BASELINE.'
	);
}
if ( command === 'sheet' ) {
	printSheet( path, [ ...ours, ...baseline ] );
} else {
	const firsts = ours.filter(
		( { lang, index }, i ) =>
			ours[ i - 1 ]?.lang !== lang || ours[ i - 1 ]?.index !== index
	);
	printScores( path, { ours, 'our first': firsts, baseline } );
}
