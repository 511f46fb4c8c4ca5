import {
	mkdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { create, extract } from 'tar';
import { expect, test } from 'vitest';
import { PART_FILES } from '../../src/contract/house.ts';
import { readExportFolder } from '../../src/house/export-file.ts';
import { operatorsOf } from '../../src/house/inspect/graph.ts';
import { packFiles } from '../../src/house/tar.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { scratchFolder } from '../fixtures/scratch.ts';
import { adapterFile, appealFile, houseFiles } from './models.ts';
import { filesHolding, give, scratchSettings, startServer } from './server.ts';

const shipped = ( path ) => readFileSync( join( MODELS_FOLDER, path ) );
const partOf = ( part ) =>
	Object.fromEntries(
		PART_FILES[ part ].map( ( name ) => [
			`${ part }/${ name }`,
			shipped( `${ part }/${ name }` ),
		] )
	);
const { base } = JSON.parse( shipped( 'generator-en/recipe.json' ) );

function exportOf(
	files,
	{ format = 1, sha256 = base.files[ 'model.safetensors' ].sha256 } = {}
) {
	const bases = { 'generator-en': { repository: base.repository, sha256 } };
	return packFiles(
		new Map( [
			[
				'export.json',
				Buffer.from( JSON.stringify( { format, bases } ) ),
			],
			...files,
		] )
	);
}

/** A short protobuf field that holds a string or a message. */
function field( number, ...content ) {
	const bytes = Buffer.concat(
		content.map( ( part ) => Buffer.from( part ) )
	);
	return Buffer.from( [ number * 8 + 2, bytes.length, ...bytes ] );
}
const withEncoder = ( ...graph ) =>
	houseFiles( 'house-a', {
		...partOf( 'generator-zh' ),
		'generator-zh/encoder.onnx': field( 7, ...graph ),
	} );

async function importTo( site, file ) {
	return site.call( 'POST', '/models', {
		upload: await site.upload( await file, 'model.tar.gz' ),
	} );
}

test( 'an export loads on another server with its card, and twice does no harm', async () => {
	const settings = scratchSettings();
	const here = ( await startServer( settings ) ).as( 'daily' );
	const there = ( await startServer( scratchSettings() ) ).as( 'weekly' );
	await give( settings, 'daily', 'house-a', appealFile( 99 ) );
	await here.promote( 'house-a', { by: 'admin' } );
	const file = await here.call( 'GET', '/models/house-a/export' );
	const card = await here.call( 'GET', '/models/house-a' );
	expect( await importTo( there, file ) ).toEqual( card );
	expect( await importTo( there, file ) ).toEqual( card );
	expect(
		await importTo( there, exportOf( houseFiles( 'house-a' ) ) )
	).toMatchObject( { error: { code: 'conflict' } } );
	await there.promote( 'house-a' );
	expect( await there.check() ).toMatchObject( {
		model: 'house-a',
		appeal: 1,
	} );
} );

test( 'weights of every kind that training makes are accepted', async () => {
	const parts = Object.keys( PART_FILES );
	const files = Object.assign( {}, ...parts.map( partOf ) );
	expect(
		await give( scratchSettings(), 'daily', 'house-a', files )
	).toMatchObject( { parts } );
	expect( operatorsOf( shipped( 'generator-zh/encoder.onnx' ) ) ).toContain(
		'MatMul'
	);
} );

const good = () => houseFiles( 'house-a' );
const plus = ( path, text ) => good().set( path, Buffer.from( text ) );

async function unpacked( file ) {
	const folder = join( scratchFolder(), 'Häuser '.repeat( 20 ) );
	mkdirSync( folder );
	writeFileSync( `${ folder }.tgz`, await file );
	await extract( { file: `${ folder }.tgz`, cwd: folder } );
	return folder;
}

async function repacked( change, isInFolder = false ) {
	const folder = await unpacked( exportOf( good() ) );
	change( folder );
	const [ cwd, top ] = isInFolder
		? [ dirname( folder ), basename( folder ) ]
		: [ folder, '.' ];
	return create( { gzip: true, cwd }, [ top ] ).concat();
}

test.each( [
	[
		'unzipped by the browser',
		async () => gunzipSync( await exportOf( good() ) ),
	],
	[
		'packed again on a Mac',
		() =>
			repacked( ( folder ) =>
				[ '.DS_Store', 'appeal/._weights.json' ].forEach( ( name ) =>
					writeFileSync( join( folder, name ), 'x' )
				)
			),
	],
	[ 'packed again inside a folder', () => repacked( () => {}, true ) ],
	[
		'given a card that Notepad saved',
		() =>
			exportOf(
				plus( 'card.json', `\ufeff${ good().get( 'card.json' ) }\r\n` )
			),
	],
] )( 'an export is still read when it was %s', async ( _, make ) => {
	const site = ( await startServer( scratchSettings() ) ).as( 'daily' );
	expect( await importTo( site, make() ) ).toMatchObject( {
		id: 'house-a',
		parts: [ 'appeal' ],
	} );
} );

test( 'an unpacked export is held to its base model too', async () => {
	const folder = await unpacked(
		exportOf( houseFiles( 'house-a', adapterFile( [ 1 ] ) ), {
			sha256: 'f00d',
		} )
	);
	expect( () => readExportFolder( folder ) ).toThrow( /another base model/ );
} );

function linkWeights( folder ) {
	rmSync( join( folder, 'appeal/weights.json' ) );
	symlinkSync( '../card.json', join( folder, 'appeal/weights.json' ) );
}

test.each( [
	[ 'an empty file', () => '', /not an exported house model/ ],
	[
		'a tar of something else',
		() => packFiles( new Map( [ [ 'posts.csv', Buffer.from( 'a' ) ] ] ) ),
		/not an exported house model/,
	],
	[
		'a cut tar',
		async () => gunzipSync( await exportOf( good() ) ).subarray( 0, 2_000 ),
		/cut short/,
	],
	[
		'a link',
		() => repacked( linkWeights ),
		/weights.json", which is no part/,
	],
	[
		'another kind of file',
		() => 'headline,body',
		/not an exported house model/,
	],
	[
		'another gzipped file',
		() => gzipSync( 'x'.repeat( 2000 ) ),
		/not an exported house model/,
	],
	[
		'a cut file',
		async () => ( await exportOf( good() ) ).subarray( 0, -20 ),
		/cut short/,
	],
	[
		'a file that unpacks past the limit',
		() =>
			Buffer.concat(
				Array( 201 ).fill( gzipSync( Buffer.alloc( 1e6 ) ) )
			),
		/limit of 200 MB/,
	],
	[
		'a later format',
		() => exportOf( good(), { format: 2 } ),
		/later version/,
	],
	[
		'an unknown file',
		() => exportOf( plus( '../notes.txt', '' ) ),
		/notes.txt", which is no part/,
	],
	[
		'a file that is not on the card',
		() => exportOf( plus( 'faithfulness/adapter.safetensors', '' ) ),
		/does not list/,
	],
	[
		'changed weights',
		() => exportOf( plus( 'appeal/weights.json', '{}' ) ),
		/checksum/,
	],
	[
		'an id that is a path',
		() => exportOf( houseFiles( '../house-a' ) ),
		/card.json is not as it should be/,
	],
	[
		'the id of the default',
		() => exportOf( houseFiles( 'default' ) ),
		/id cannot be/,
	],
	[
		'another base model',
		() =>
			exportOf( houseFiles( 'house-a', adapterFile( [ 1 ] ) ), {
				sha256: 'f00d',
			} ),
		/another base model/,
	],
	[
		'a ranker of words',
		() => exportOf( houseFiles( 'house-a', appealFile( 'high' ) ) ),
		/only numbers/,
	],
	[
		'weights that are not numbers',
		() => exportOf( houseFiles( 'house-a', adapterFile( [ NaN ] ) ) ),
		/not numbers/,
	],
	[
		'a tensor longer than its file',
		() => exportOf( houseFiles( 'house-a', adapterFile( [ 1 ], 1e9 ) ) ),
		/not a safetensors file/,
	],
	[
		'a graph with an operator of its own',
		() => exportOf( withEncoder( field( 1, field( 4, 'Loop' ) ) ) ),
		/operator Loop/,
	],
	[
		'a graph whose weights lie elsewhere',
		() =>
			exportOf(
				withEncoder(
					field( 1, field( 4, 'MatMul' ) ),
					field( 5, field( 13, field( 1, 'location' ) ) )
				)
			),
		/points at other files/,
	],
] )( '%s is refused, and nothing is added', async ( _, make, message ) => {
	const settings = scratchSettings();
	const site = ( await startServer( settings ) ).as( 'daily' );
	const { error } = await importTo( site, make() );
	expect( error.message ).toMatch( message );
	expect( error.code ).toMatch(
		/^(?:broken_file|unsupported_file|too_large)$/
	);
	expect(
		filesHolding( settings.dataFolder, '"report"' ).filter(
			( file ) => ! file.includes( 'uploads' )
		)
	).toEqual( [] );
} );
