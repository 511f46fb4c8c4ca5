import { messageOf } from '../contract/failure.ts';
import type { Device, Provider } from '../contract/health.ts';
import type { Settings } from '../settings.ts';
import { WorkerProcess } from './worker-process.ts';
import type { Trial } from './worker/probe.ts';

const PROBE_TIMEOUT_MS = 60_000;

export const PROVIDER_NAMES: Record< Provider, string > = {
	cuda: 'CUDA',
	dml: 'DirectML',
	coreml: 'CoreML',
	webgpu: 'WebGPU',
	cpu: 'CPU',
};

/** What onnxruntime-node offers on each system, fastest first. */
const PROVIDERS_OF_PLATFORM: Partial< Record< NodeJS.Platform, Provider[] > > =
	{
		linux: [ 'cuda', 'webgpu' ],
		win32: [ 'dml', 'webgpu' ],
		darwin: [ 'webgpu', 'coreml' ],
	};

async function probe( provider: Provider ): Promise< Trial > {
	const worker = new WorkerProcess();
	const timeout = AbortSignal.timeout( PROBE_TIMEOUT_MS );
	try {
		return await worker.run( 'probe', provider, timeout );
	} catch ( error ) {
		throw timeout.aborted
			? new Error(
					`it gave no answer for ${ PROBE_TIMEOUT_MS / 1000 } s`
			  )
			: error;
	} finally {
		worker.stop();
	}
}

function plainCause( error: unknown ): string {
	const message = messageOf( error );
	if ( /shared library|cannot open shared object/i.test( message ) ) {
		return 'its libraries are not installed';
	}
	if ( /adapter/i.test( message ) ) {
		return 'no graphics adapter was found';
	}
	return message.split( '\n' )[ 0 ]!.slice( 0, 200 );
}

/** The first GPU provider that gets its sums right and beats the CPU, or else the CPU. */
export async function chooseDevice(
	wanted: Settings[ 'device' ],
	tryProvider = probe,
	platform = process.platform
): Promise< Device > {
	const chosen = 'HONEST_HEADLINES_DEVICE asks for it.';
	if ( wanted === 'cpu' ) {
		return { provider: 'cpu', reason: chosen };
	}
	const candidates =
		wanted === 'auto'
			? PROVIDERS_OF_PLATFORM[ platform ] ?? []
			: [ wanted ];
	const faults: string[] = [];
	for ( const provider of candidates ) {
		try {
			const { agrees, speedUp } = await tryProvider( provider );
			if ( ! agrees ) {
				throw new Error( 'its results differ from the CPU’s' );
			}
			if ( wanted === provider ) {
				return { provider, reason: chosen };
			}
			// A software driver gets everything right, very slowly.
			if ( speedUp <= 1 ) {
				throw new Error( 'it is no faster than the CPU' );
			}
			const reason = `It ran a trial ${ speedUp.toFixed(
				1
			) } times as fast as the CPU.`;
			return { provider, reason };
		} catch ( error ) {
			faults.push(
				`${ PROVIDER_NAMES[ provider ] }: ${ plainCause( error ) }.`
			);
		}
	}
	return {
		provider: 'cpu',
		reason: [ 'No GPU provider works here.', ...faults ].join( ' ' ),
	};
}
