import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../fixtures/scratch.ts';

const estimate = { value: 1, low: 0, high: 2 };

/** A report's measures, each changed by so many points. */
export function gaining( value ) {
	const comparison = {
		live: estimate,
		house: estimate,
		change: { ...estimate, value },
	};
	const names = [
		'likeness',
		'faithfulness',
		'numbers',
		'teasers',
		'length',
	];
	return {
		measures: Object.fromEntries(
			names.map( ( name ) => [ name, comparison ] )
		),
	};
}

export const DATA = {
	read: 50,
	kept: 50,
	training: 45,
	heldOut: 5,
	language: 'en',
	dropped: [],
	needed: 40,
};

/** A ranker that knows one word, so that `appeal` shows whose weights answered. */
export function appealFile( weight ) {
	const weights = { en: { wlibraries: weight }, zh: {} };
	return { 'appeal/weights.json': JSON.stringify( { format: 1, weights } ) };
}

/** A generator's adapter with one tensor, which fits no layer. */
export function adapterFile( values, length = values.length ) {
	const header = Buffer.from(
		JSON.stringify( {
			w: {
				dtype: 'F32',
				shape: [ length ],
				data_offsets: [ 0, 4 * length ],
			},
		} )
	);
	const bytes = [
		BigUint64Array.of( BigInt( header.length ) ),
		header,
		Float32Array.from( values ),
	];
	return {
		'generator-en/adapter.safetensors': Buffer.concat(
			bytes.map( ( part ) =>
				Buffer.from( part.buffer, part.byteOffset, part.byteLength )
			)
		),
	};
}

let made = 0;

/** The files of a house model, with a card that matches them. */
export function houseFiles( id, parts = appealFile( 9 ), report = {} ) {
	const card = {
		format: 1,
		id,
		created: new Date( Date.UTC( 2026, 0, 1, 0, made++ ) ).toISOString(),
		version: '0.1.0',
		parts: [ ...new Set( Object.keys( parts ).map( dirname ) ) ],
		files: Object.fromEntries(
			Object.entries( parts ).map( ( [ path, content ] ) => [
				path,
				createHash( 'sha256' ).update( content ).digest( 'hex' ),
			] )
		),
		data: DATA,
		feedback: { suggestions: 0, decisions: 0, clickTests: 0, skipped: 0 },
		settings: { minutes: 1, filter: {}, device: 'cpu', processes: 1 },
		stages: [],
		report: {
			posts: 5,
			against: 'default',
			...gaining( 1 ),
			published: { teasers: 0, length: 50 },
			examples: [],
			lessFaithful: false,
			warnings: [],
			...report,
		},
	};
	return new Map(
		Object.entries( { 'card.json': JSON.stringify( card ), ...parts } ).map(
			( [ path, content ] ) => [ path, Buffer.from( content ) ]
		)
	);
}

export function houseFolder( ...args ) {
	const folder = scratchFolder();
	for ( const [ path, content ] of houseFiles( ...args ) ) {
		mkdirSync( dirname( join( folder, path ) ), { recursive: true } );
		writeFileSync( join( folder, path ), content );
	}
	return folder;
}
