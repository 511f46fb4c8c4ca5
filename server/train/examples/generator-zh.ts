/**
 * Writes the Chinese generator's examples into a work folder, and a vocabulary if it has none.
 * Usage: generator-zh.ts DATA WORK [token|digit]
 * Naming a form of numbers gives the small set for the ablations: headlines with a figure.
 */
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { encoderOf, vocabulary } from '../../src/headlines/chinese/encoding.ts';
import { proseOf } from '../../src/headlines/chinese/prose.ts';
import { sourceOf } from '../../src/headlines/chinese/source.ts';
import { loadSegmenter } from '../../src/headlines/chinese/words.ts';
import { sentencesOf } from '../../src/text/sentences.ts';
import { readModelFile } from '../../src/runtime/store/recipe.ts';
import { containment } from '../../src/text/likeness.ts';
import {
	processesOf,
	targetsOf,
} from '../../src/training/examples/targets-zh.ts';
import { storiesIn, type Told } from './chinese/stories.ts';
import { vocabularyOf } from './chinese/vocabulary.ts';
import { isReserved } from './rewrites.ts';

const [ data, work, form ] = z
	.tuple( [
		z.string(),
		z.string(),
		z.enum( [ 'token', 'digit' ] ).optional(),
	] )
	.parse( process.argv.slice( 2 ) );

/** Saves reading the articles whose headlines would be dropped later. */
function isWanted( { body, published = '', rewrites }: Told ): boolean {
	const isCopied = containment( published, body.slice( 0, 260 ) ) > 0.74;
	return form
		? isCopied && /\d[%万亿萬億元人名个個]/.test( published )
		: isCopied || rewrites.length > 0;
}

/** Most published headlines come from the lead, and a short source is cheap to learn from. */
function sizeFor( { id, rewrites }: Told ): number {
	if ( form ) {
		return 45;
	}
	return rewrites.length || /[0-2]$/.test( id ) ? 150 : 75;
}

const segment = loadSegmenter();
const stories = storiesIn( data )
	.filter( isWanted )
	.map( ( told ) => {
		const prose = proseOf( sentencesOf( told.body ) );
		const source = sourceOf( prose, segment, sizeFor( told ), form );
		return { told: form ? { ...told, rewrites: [] } : told, prose, source };
	} );

mkdirSync( work, { recursive: true } );
if ( ! existsSync( join( work, 'vocabulary.json' ) ) ) {
	const learned = stories.filter( ( { told } ) => ! isReserved( told.body ) );
	writeFileSync(
		join( work, 'vocabulary.json' ),
		JSON.stringify( vocabularyOf( learned, segment ) )
	);
}
const { pieces, glue } = readModelFile( work, 'vocabulary.json', vocabulary );
const encode = encoderOf( pieces );
const file = join( work, 'examples.jsonl' );
writeFileSync( file, '' );
for ( const { told, prose, source } of stories ) {
	const targets = targetsOf( told, source, glue, segment );
	if ( targets.length ) {
		const example = {
			heldOut: isReserved( told.body ),
			isRewritten: told.rewrites.length > 0,
			words: source.tokens.map( ( { text } ) => text ),
			tokens: encode( source, prose ),
			processes: processesOf( targets[ 0 ]!.text, source ),
			targets,
		};
		appendFileSync( file, `${ JSON.stringify( example ) }\n` );
	}
}
