/** The chat model that suggestions are measured beside. */
import { mkdir, readdir, rename } from 'node:fs/promises';
import { machine } from 'node:os';
import { basename, join } from 'node:path';
import { cachedFolder } from '../../../e2e/site/cached-folder.ts';
import {
	isDebian,
	unpackFromDebian,
} from '../../../e2e/site/core/from-debian.ts';
import {
	run,
	succeeds,
	type Command,
} from '../../../e2e/site/process/child.ts';
import { download } from '../../src/runtime/store/download.ts';
import { sourceOf } from '../../src/runtime/store/hub.ts';
import { readSettings } from '../../src/settings.ts';
import { TRAIN_FOLDER } from '../../src/training/python/environment.ts';

// Debian's build picks kernels for the CPU. conda-forge's has SSE3 alone, and would flatter us.
// Stable has none, so it comes from sid, with the libraries that it was linked against.
const PACKAGES =
	'llama.cpp-tools libllama0 libggml0 libc6 libgcc-s1 libgomp1 libssl3t64 libstdc++6 libzstd1 zlib1g';
const LIBRARIES = join( 'usr', 'lib', `${ machine() }-linux-gnu` );

const QUANTISATION = 'Q4_K_M';

const BASE = {
	repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
	revision: '31b70e2e869a7173562077fd711b654946d38674',
	files: {
		'config.json': {
			bytes: 908,
			sha256: '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea',
		},
		'tokenizer_config.json': {
			bytes: 3_764,
			sha256: '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df',
		},
		'tokenizer.json': {
			bytes: 2_104_556,
			sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
		},
		'model.safetensors': {
			bytes: 3_422_777_952,
			sha256: 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
		},
	},
};

type Program = ( name: string ) => Command;

async function unpack( scratch: string ): Promise< string > {
	console.error( 'Unpacking llama.cpp from Debian…' );
	const root = await unpackFromDebian(
		'sid',
		PACKAGES.split( ' ' ),
		scratch
	);
	// It looks for its kernels beside the running program, which will be the loader.
	const kernels = join( root, LIBRARIES, 'ggml' );
	for ( const file of await readdir( kernels, { recursive: true } ) ) {
		if ( file.endsWith( '.so' ) ) {
			await rename(
				join( kernels, file ),
				join( root, LIBRARIES, basename( file ) )
			);
		}
	}
	return root;
}

async function findLlama(): Promise< Program > {
	if ( await succeeds( [ 'llama-server', '--version' ] ) ) {
		return ( name ) => [ name ];
	}
	if ( ! isDebian() ) {
		throw new Error(
			'Put llama.cpp’s llama-server and llama-quantize on the PATH, built for this CPU.'
		);
	}
	const root = await cachedFolder( 'tools/llama.cpp', unpack );
	const libraries = join( root, LIBRARIES );
	const loader = ( await readdir( libraries ) ).find( ( file ) =>
		file.startsWith( 'ld-linux' )
	)!;
	const path = `${ libraries }:${ join( libraries, 'llama' ) }`;
	return ( name ) => [
		join( libraries, loader ),
		'--library-path',
		path,
		join( root, 'usr', 'bin', name ),
	];
}

async function convert( scratch: string, program: Program ): Promise< string > {
	console.error(
		`Downloading ${ BASE.repository } (3.4 GB) and quantising it. This takes a few minutes, once.`
	);
	const { hub } = readSettings();
	for ( const [ name, pin ] of Object.entries( BASE.files ) ) {
		await download( {
			source: sourceOf( hub, BASE, name ),
			pin,
			target: join( scratch, name ),
			onBytes() {},
		} );
	}
	const python = join( scratch, 'venv', 'bin', 'python' );
	const whole = join( scratch, 'whole.gguf' );
	const folder = join( scratch, 'model' );
	await mkdir( folder );
	await run( [ 'python3', '-m', 'venv', join( scratch, 'venv' ) ] );
	await run( [
		python,
		'-m',
		'pip',
		'install',
		'--no-compile',
		'gguf==0.19.0',
	] );
	await run( [
		python,
		join( TRAIN_FOLDER, 'bench_gguf.py' ),
		scratch,
		whole,
	] );
	await run( [
		...program( 'llama-quantize' ),
		whole,
		join( folder, 'model.gguf' ),
		QUANTISATION,
	] );
	return folder;
}

/** Sets up llama.cpp and the model on first use. The command lacks only `--port`. */
export async function llamaCommand(): Promise< Command > {
	const program = await findLlama();
	const folder = await cachedFolder(
		`tools/smollm2-1.7b-${ QUANTISATION }`,
		( scratch ) => convert( scratch, program )
	);
	return [
		...program( 'llama-server' ),
		...[ '--model', join( folder, 'model.gguf' ) ],
		...[ '--ctx-size', '4096', '--parallel', '1' ],
	];
}
