import { createHash } from 'node:crypto';
import {
	mkdirSync,
	readFileSync,
	readdirSync,
	rmSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
	isPrepared,
	locateModel,
	prepareFullPrecision,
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

const LAYOUT = [
	{ layers: [ { name: 'q', lora: 'q' } ], shape: [ 2, 2 ], offset: 0 },
	{ name: 'q.bias', shape: [ 2 ], offset: 24 },
];

const floatsIn = ( folder ) => [
	...new Float32Array(
		new Uint8Array( readFileSync( join( folder, 'weights.bin' ) ) ).buffer
	),
];

function tinyModel( { adapter, format = 1, layout = LAYOUT } = {} ) {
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
		'layout.json': JSON.stringify( layout ),
		'graph.onnx': 'graph',
		'fp32/layout.json': JSON.stringify( LAYOUT ),
		'fp32/graph.onnx': 'wide graph',
		'adapter.safetensors': safetensors( adapter ?? {} ),
	};
	mkdirSync( join( origin, 'fp32' ) );
	Object.entries( contents ).forEach( ( [ name, content ] ) =>
		writeFileSync( join( origin, name ), content )
	);
	const model = locateModel( origin, cacheFolder );
	return {
		model,
		cacheFolder,
		prepare: ( hub, onProgress = () => {} ) =>
			prepareModel( model, { hub }, onProgress ),
		weights: () => floatsIn( model.folder ),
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

test( 'a download that arrives corrupt is fetched again', async () => {
	const { prepare, weights } = tinyModel();
	const hub = await hubOf(
		( response, nth ) =>
			nth === 1 &&
			response.end(
				Buffer.from( BASE[ 'model.safetensors' ] ).fill( 1, 100 )
			)
	);
	await prepare( hub.url );
	expect( hub.requests ).toEqual( [ 0, 0 ] );
	expect( weights() ).toEqual( WEIGHTS );
} );

test.each( [
	[ 'a sound start is kept', ( bytes ) => bytes, [ 40 ] ],
	[
		'a corrupt start is thrown away',
		( bytes ) => bytes.fill( 1 ),
		[ 40, 0 ],
	],
] )(
	'after a process died in mid-download, %s',
	async ( _, damage, requests ) => {
		const { model, prepare, weights, cacheFolder } = tinyModel();
		mkdirSync( join( cacheFolder, 'base' ) );
		writeFileSync(
			`${ model.baseFiles[ 'model.safetensors' ] }.partial`,
			damage(
				Buffer.from( BASE[ 'model.safetensors' ] ).subarray( 0, 40 )
			)
		);
		const hub = await hubOf();
		await prepare( hub.url );
		expect( hub.requests ).toEqual( requests );
		expect( weights() ).toEqual( WEIGHTS );
	}
);

test.each( [
	[ 'was cut short', ( bytes ) => bytes.subarray( 0, 40 ), 40 ],
	[ 'has rotted', ( bytes ) => bytes.fill( 1, bytes.length - 4 ), 0 ],
] )(
	'nothing is built from a cached file that %s',
	async ( _, damage, from ) => {
		const { model, prepare, weights } = tinyModel();
		const hub = await hubOf();
		await prepare( hub.url );
		const file = model.baseFiles[ 'model.safetensors' ];
		writeFileSync( file, damage( readFileSync( file ) ) );
		rmSync( model.folder, { recursive: true } );
		await prepare( hub.url );
		expect( hub.requests ).toEqual( [ 0, from ] );
		expect( weights() ).toEqual( WEIGHTS );
	}
);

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

test( 'a house’s adapter replaces the default one, in a folder of its own', async () => {
	const lora = ( up ) => ( {
		'q.lora_A.weight': [ [ 3, 2 ], Float32Array.of( 1, 0, 0, 1, 1, 1 ) ],
		'q.lora_B.weight': [ [ 2, 3 ], Float32Array.of( ...up, 0, 0, 0 ) ],
	} );
	const { model, prepare, weights, cacheFolder } = tinyModel( {
		adapter: lora( [ 1, 0, 0 ] ),
	} );
	const { url: hub } = await hubOf();
	await prepare( hub );
	const file = join( scratchFolder(), 'adapter.safetensors' );
	writeFileSync( file, safetensors( lora( [ 1, 10, 100 ] ) ) );
	const house = locateModel( model.origin, cacheFolder, file );
	await prepareModel( house, { hub }, () => {} );
	expect( floatsIn( house.folder ).slice( 0, 2 ) ).toEqual( [ 203, 218 ] );
	expect( weights().slice( 0, 2 ) ).toEqual( [ 3, -2 ] );
} );

test( 'weights in 8 bits are turned, scaled by row and transposed, and 32 bits are built on demand', async () => {
	const { model, prepare, weights } = tinyModel( {
		layout: [ { ...LAYOUT[ 0 ], block: 2, scales: 4 } ],
	} );
	await prepare( ( await hubOf() ).url );
	expect( isPrepared( model ) ).toBe( true );
	// The rows turn into (-1, 3) and (0.5, 0.5), over the root of 2.
	expect( [
		...readFileSync( join( model.folder, 'weights.bin' ) ).subarray( 0, 4 ),
	] ).toEqual( [ 256 - 42, 127, 127, 127 ] );
	expect( weights().slice( 1 ) ).toEqual(
		[ 3, 0.5 ].map( ( peak ) =>
			expect.closeTo( peak / 127 / Math.SQRT2, 7 )
		)
	);
	expect( readdirSync( model.folder ) ).not.toContain( 'fp32' );
	expect( floatsIn( await prepareFullPrecision( model ) ) ).toEqual(
		WEIGHTS
	);
} );

test( 'a model does not wait for another model’s download', async () => {
	const { model, prepare, cacheFolder } = tinyModel();
	const weights = 'model.safetensors';
	const other = {
		...model,
		baseFiles: {
			...model.baseFiles,
			[ weights ]: join( cacheFolder, 'base', 'other' ),
		},
	};
	const stalled = await hubOf( () => true );
	const stop = new AbortController();
	const waiting = prepareModel(
		other,
		{ hub: stalled.url },
		() => {},
		stop.signal
	);
	await vi.waitUntil( () => stalled.requests.length, 60_000 );

	await prepare( ( await hubOf() ).url );
	const folders = await Promise.all(
		[ model, model ].map( prepareFullPrecision )
	);
	expect( folders.map( floatsIn ) ).toEqual( [ WEIGHTS, WEIGHTS ] );
	expect( stalled.requests ).toHaveLength( 1 );
	stop.abort();
	await expect( waiting ).rejects.toThrow();
} );

test( 'a mirror’s password is sent to it, and shown nowhere', async () => {
	let authorization;
	const hub = await scratchServer( ( request, response ) => {
		authorization = request.headers.authorization;
		response.writeHead( 403 ).end();
	} );
	const { message } = await tinyModel()
		.prepare( hub.replace( '//', '//desk:s%40fe@' ) )
		.catch( ( error ) => error );
	expect( authorization ).toBe( `Basic ${ btoa( 'desk:s@fe' ) }` );
	expect( message ).toContain( `${ hub }/owner/tiny` );
	expect( message ).not.toContain( 'desk' );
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
