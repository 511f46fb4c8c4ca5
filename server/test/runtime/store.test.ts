import { createHash } from 'node:crypto';
import {
	mkdirSync,
	readFileSync,
	readdirSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
	isPrepared,
	locateModel,
	prepareModel,
} from '../../src/runtime/store/prepare.ts';
import { scratchFolder, scratchServer } from '../fixtures/scratch.ts';

function safetensors( tensors ) {
	let end = 0;
	const header = {};
	for ( const [ name, [ shape, data ] ] of Object.entries( tensors ) ) {
		const dtype = data instanceof Uint16Array ? 'F16' : 'F32';
		header[ name ] = {
			dtype,
			shape,
			data_offsets: [ end, ( end += data.byteLength ) ],
		};
	}
	const text = Buffer.from( JSON.stringify( header ) );
	const parts = Object.values( tensors ).map( ( [ , data ] ) =>
		Buffer.from( data.buffer )
	);
	return Buffer.concat( [
		Buffer.from( BigUint64Array.of( BigInt( text.length ) ).buffer ),
		text,
		...parts,
	] );
}

const BASE = {
	'config.json': Buffer.from( '{"a":1}' ),
	'tokenizer_config.json': Buffer.from( '{"b":1}' ),
	'tokenizer.json': Buffer.from( '{"c":1}' ),
	'model.safetensors': safetensors( {
		// 1, -2, 0.5 and the smallest 16-bit float.
		'q.weight': [
			[ 2, 2 ],
			Uint16Array.of( 0x3c00, 0xc000, 0x3800, 0x0001 ),
		],
		'q.bias': [ [ 2 ], Float32Array.of( 7, 8 ) ],
	} ),
};
const WEIGHTS = [ 1, -2, 0.5, 2 ** -24, 0, 0, 7, 8 ];

function tinyModel( { adapter, format = 1 } = {} ) {
	const [ origin, cacheFolder ] = [ scratchFolder(), scratchFolder() ];
	const files = Object.fromEntries(
		Object.entries( BASE ).map( ( [ name, bytes ] ) => [
			name,
			{
				bytes: bytes.length,
				sha256: createHash( 'sha256' ).update( bytes ).digest( 'hex' ),
			},
		] )
	);
	const contents = {
		'recipe.json': JSON.stringify( {
			format,
			base: {
				repository: 'owner/tiny',
				revision: 'a'.repeat( 40 ),
				files,
			},
			embeddings: 'q.weight',
			graphs: [ 'graph' ],
			adapter: adapter && { file: 'adapter.safetensors', scale: 2 },
		} ),
		'layout.json': JSON.stringify( [
			{ name: 'q.weight', shape: [ 2, 2 ], offset: 0 },
			{ name: 'q.bias', shape: [ 2 ], offset: 24 },
		] ),
		'graph.onnx': 'graph',
		'adapter.safetensors': safetensors( adapter ?? {} ),
	};
	Object.entries( contents ).forEach( ( [ name, content ] ) =>
		writeFileSync( join( origin, name ), content )
	);
	const model = locateModel( origin, cacheFolder );
	return {
		model,
		cacheFolder,
		prepare: ( hub, onProgress = () => {} ) =>
			prepareModel( model, { hub, cacheFolder }, onProgress ),
		weights: () => [
			...new Float32Array(
				new Uint8Array(
					readFileSync( join( model.folder, 'weights.bin' ) )
				).buffer
			),
		],
	};
}

/** `sendWeights` may answer in place of the hub, which it says by returning true. */
async function hubOf( sendWeights = () => false ) {
	const requests = [];
	const url = await scratchServer( ( request, response ) => {
		const name = request.url.replace(
			`/owner/tiny/resolve/${ 'a'.repeat( 40 ) }/`,
			''
		);
		const from = Number( /\d+/.exec( request.headers.range ?? '0' ) );
		if ( name === 'model.safetensors' ) {
			requests.push( from );
			if ( sendWeights( response, requests.length ) ) {
				return;
			}
		}
		response
			.writeHead( from ? 206 : 200 )
			.end( BASE[ name ].subarray( from ) );
	} );
	return { url, requests };
}

function cutAfter( bytes, response ) {
	response.writeHead( 200, {
		'content-length': BASE[ 'model.safetensors' ].length,
	} );
	response.write( BASE[ 'model.safetensors' ].subarray( 0, bytes ) );
	return setTimeout( () => response.destroy(), 500 );
}

test( 'base weights are widened and laid out for the graph, with progress up to the whole', async () => {
	const { model, prepare, weights } = tinyModel();
	const shares = [];
	expect( isPrepared( model ) ).toBe( false );
	await prepare( ( await hubOf() ).url, ( bytes, total ) =>
		shares.push( bytes / total )
	);
	expect( weights() ).toEqual( WEIGHTS );
	expect( isPrepared( model ) ).toBe( true );
	expect( shares ).toEqual( shares.toSorted() );
	expect( shares.at( -1 ) ).toBe( 1 );
} );

test( 'two that prepare at once download once', async () => {
	const { prepare } = tinyModel();
	const hub = await hubOf();
	await Promise.all( [ prepare( hub.url ), prepare( hub.url ) ] );
	expect( hub.requests ).toEqual( [ 0 ] );
} );

test( 'a cut download goes on from where it stopped', async () => {
	const { prepare, weights } = tinyModel();
	const hub = await hubOf(
		( response, nth ) => nth === 1 && cutAfter( 40, response )
	);
	await prepare( hub.url );
	expect( hub.requests ).toEqual( [ 0, 40 ] );
	expect( weights() ).toEqual( WEIGHTS );
} );

test( 'a hub that ignores the range starts the file again', async () => {
	const { prepare, weights } = tinyModel();
	const hub = await hubOf( ( response, nth ) =>
		nth === 1
			? cutAfter( 40, response )
			: response.end( BASE[ 'model.safetensors' ] )
	);
	await prepare( hub.url );
	expect( hub.requests ).toHaveLength( 2 );
	expect( weights() ).toEqual( WEIGHTS );
} );

test( 'a file with the wrong hash is refused, and not kept', async () => {
	const { model, prepare, cacheFolder } = tinyModel();
	const hub = await hubOf( ( response ) =>
		response.end(
			Buffer.from( BASE[ 'model.safetensors' ] ).fill( 1, 100 )
		)
	);
	await expect( prepare( hub.url ) ).rejects.toThrow(
		/model\.safetensors: its SHA-256 is not/
	);
	expect( isPrepared( model ) ).toBe( false );
	expect( readdirSync( join( cacheFolder, 'base' ) ) ).toHaveLength( 3 );
} );

test( 'a refusal is reported, and not asked again', async () => {
	const hub = await hubOf( ( response ) => response.writeHead( 404 ).end() );
	await expect( tinyModel().prepare( hub.url ) ).rejects.toThrow(
		/the hub answered 404/
	);
	expect( hub.requests ).toHaveLength( 1 );
} );

test( 'a folder can replace the hub', async () => {
	const { prepare, weights } = tinyModel();
	const hub = scratchFolder();
	await expect( prepare( hub ) ).rejects.toThrow(
		/config\.json: there is no such file/
	);
	mkdirSync( join( hub, 'owner/tiny' ), { recursive: true } );
	Object.entries( BASE ).forEach( ( [ name, bytes ] ) =>
		writeFileSync( join( hub, 'owner/tiny', name ), bytes )
	);
	await prepare( hub );
	expect( weights() ).toEqual( WEIGHTS );
} );

test( 'weights that were cut short in the cache are built again, without a download', async () => {
	const { model, prepare, weights } = tinyModel();
	const hub = await hubOf();
	await prepare( hub.url );
	truncateSync( join( model.folder, 'weights.bin' ), 8 );
	expect( isPrepared( model ) ).toBe( false );
	await prepare( hub.url );
	expect( weights() ).toEqual( WEIGHTS );
	expect( hub.requests ).toHaveLength( 1 );
} );

test( 'an adapter adds scale × B × A to its layer', async () => {
	const { prepare, weights } = tinyModel( {
		adapter: {
			'q.lora_A.weight': [ [ 1, 2 ], Float32Array.of( 1, 10 ) ],
			'q.lora_B.weight': [ [ 2, 1 ], Float32Array.of( 3, 4 ) ],
		},
	} );
	await prepare( ( await hubOf() ).url );
	expect( weights() ).toEqual( [ 7, 58, 8.5, 80, 0, 0, 7, 8 ] );
} );

test( 'a tensor that the adapter holds whole is taken from it', async () => {
	const { prepare, weights } = tinyModel( {
		adapter: { 'q.bias': [ [ 2 ], Float32Array.of( 5, 6 ) ] },
	} );
	await prepare( ( await hubOf() ).url );
	expect( weights() ).toEqual( [ ...WEIGHTS.slice( 0, 6 ), 5, 6 ] );
} );

test( 'an adapter for another model is refused', async () => {
	const { prepare } = tinyModel( {
		adapter: { 'k.lora_A.weight': [ [ 1, 2 ], Float32Array.of( 1, 1 ) ] },
	} );
	await expect( prepare( ( await hubOf() ).url ) ).rejects.toThrow(
		/k\.lora_A\.weight fits no layer/
	);
} );

test( 'a recipe in a later format is refused', () => {
	expect( () => tinyModel( { format: 2 } ) ).toThrow(
		/recipe\.json cannot be read[^]*format/
	);
} );
