import { expect, test } from 'vitest';
import { chooseDevice } from '../../src/runtime/device.ts';
import { readSettings } from '../../src/settings.ts';

const FAST = { agrees: true, speedUp: 12 };
const SLOW = { agrees: true, speedUp: 0.1 };

function machine( trials ) {
	return async ( provider ) => {
		if ( ! trials[ provider ] ) {
			throw new Error( 'Failed to load shared library' );
		}
		return trials[ provider ];
	};
}

test.each( [
	[ 'linux', { cuda: FAST, webgpu: FAST }, 'cuda' ],
	[ 'linux', { webgpu: FAST }, 'webgpu' ],
	[ 'win32', { dml: FAST, webgpu: FAST }, 'dml' ],
	[ 'darwin', { coreml: FAST }, 'coreml' ],
] )( 'on %s, of %j, it takes %s', async ( platform, trials, provider ) => {
	expect( await chooseDevice( 'auto', machine( trials ), platform ) ).toEqual(
		{
			provider,
			reason: 'It ran a trial 12.0 times as fast as the CPU.',
		}
	);
} );

test( 'with no usable GPU it takes the CPU, and gives the cause for each provider', async () => {
	expect(
		await chooseDevice( 'auto', machine( { webgpu: SLOW } ), 'linux' )
	).toEqual( {
		provider: 'cpu',
		reason: 'No GPU provider works here. CUDA: its libraries are not installed. WebGPU: it is no faster than the CPU.',
	} );
} );

test( 'a provider that was asked for may be slow, but not wrong', async () => {
	const choice = async ( trial ) =>
		( await chooseDevice( 'webgpu', machine( { webgpu: trial } ) ) )
			.provider;
	expect( await choice( SLOW ) ).toBe( 'webgpu' );
	expect( await choice( { ...FAST, agrees: false } ) ).toBe( 'cpu' );
} );

test( 'an unknown device is refused by name', () => {
	expect( () => readSettings( { HONEST_HEADLINES_DEVICE: 'tpu' } ) ).toThrow(
		/"tpu". Use one of: auto, cuda/
	);
} );
