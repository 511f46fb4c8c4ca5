import { join } from 'node:path';
import { engineOn } from '../check/engine.ts';
import { messageOf } from '../contract/failure.ts';
import type { Device } from '../contract/health.ts';
import { PROVIDER_NAMES } from '../runtime/device.ts';
import { HOSTED_NAMES, type HostedName } from '../runtime/hosted-model.ts';
import { Runtime } from '../runtime/runtime.ts';
import { WorkerProcess } from '../runtime/worker-process.ts';
import type { Settings } from '../settings.ts';
import { downloadFault } from './downloads.ts';
import { ok, orProblem, problem, warning, type Finding } from './finding.ts';

const REINSTALL = 'Install the server again.';

/** A fault here would otherwise show as one in every model. */
async function examineLibrary(): Promise< Finding > {
	const worker = new WorkerProcess();
	try {
		await worker.run( 'probe', 'cpu' );
		return ok( 'ONNX Runtime', 'It runs a trial.' );
	} finally {
		worker.stop();
	}
}

function examineDevice(
	{ provider, reason }: Device,
	wanted: Settings[ 'device' ]
): Finding {
	const detail = `${ PROVIDER_NAMES[ provider ] }. ${ reason }`;
	return wanted === 'auto' || wanted === provider
		? ok( 'Device', detail )
		: warning(
				'Device',
				`${ PROVIDER_NAMES[ wanted ] } was asked for, but the models run on the ${ detail }`,
				'See "Devices" in docs/models.md, or unset HONEST_HEADLINES_DEVICE.'
		  );
}

async function examineModel(
	name: HostedName,
	runtime: Runtime,
	settings: Settings
): Promise< Finding > {
	const subject = `Model ${ name }`;
	const isDownloaded = name !== 'generator-zh';
	const fault =
		isDownloaded && ( await downloadFault( subject, name, settings ) );
	return (
		fault ||
		runtime.warm( name ).then(
			() =>
				ok(
					subject,
					isDownloaded
						? 'Its files are whole, and it passes its self-test.'
						: 'It loads.'
				),
			( error ) =>
				problem(
					subject,
					messageOf( error ),
					remedyFor( name, error, settings )
				)
		)
	);
}

function remedyFor(
	name: HostedName,
	error: unknown,
	{ cacheFolder }: Settings
): string {
	if ( /SIGKILL/.test( messageOf( error ) ) ) {
		return 'The system kills a worker when memory runs out. Give the server more.';
	}
	return name === 'generator-zh'
		? REINSTALL
		: `Delete ${ join(
				cacheFolder,
				'models'
		  ) }, and run \`honest-headlines fetch\`.`;
}

async function* examineEach( settings: Settings ): AsyncGenerator< Finding > {
	const runtime = new Runtime( settings, { whileDownloading: 'refuse' } );
	try {
		// It reads the small models, and throws if one is damaged.
		engineOn( runtime );
		for ( const name of HOSTED_NAMES ) {
			yield orProblem( `Model ${ name }`, () =>
				examineModel( name, runtime, settings )
			);
		}
		// Last, because a model that fails on a GPU moves them all to the CPU.
		yield examineDevice( await runtime.device(), settings.device );
	} finally {
		runtime.close();
	}
}

/** Loads each model as the server would, and downloads none. */
export async function* examineModels(
	settings: Settings
): AsyncGenerator< Finding > {
	const library = await orProblem(
		'ONNX Runtime',
		examineLibrary,
		`${ REINSTALL } On Linux it needs glibc, which Alpine lacks.`
	);
	yield library;
	if ( library.status !== 'ok' ) {
		return;
	}
	try {
		yield* examineEach( settings );
	} catch ( error ) {
		yield problem(
			'Models',
			messageOf( error ),
			'If that file is part of the server, install the server again.'
		);
	}
}
