import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { locateModel, prepareModel } from '../../src/runtime/store/prepare.ts';
import { MODELS_FOLDER } from '../../src/runtime/store/recipe.ts';
import { loadClassifier } from '../../src/runtime/worker/classifier.ts';
import { loadGenerator } from '../../src/runtime/worker/generator.ts';
import { floats, openSession } from '../../src/runtime/worker/session.ts';
import { readSettings } from '../../src/settings.ts';
import {
	TOLERANCE,
	expectDraft,
	expectReading,
	pairs,
	prompts,
} from './reference.ts';

// Every machine then takes the path of one without VNNI.
vi.mock( '../../src/runtime/worker/saturation.ts', () => ( {
	saturates: async () => true,
} ) );

async function prepared( name ) {
	const settings = readSettings();
	const model = locateModel(
		join( MODELS_FOLDER, name ),
		settings.cacheFolder
	);
	await prepareModel( model, settings, () => {} );
	return model;
}

test( 'unsigned weights take the largest products without saturating', async () => {
	const session = await openSession(
		join( MODELS_FOLDER, 'saturation.onnx' ),
		'cpu',
		{ unsigned: true }
	);
	const { shares } = await session.run( {
		scales: floats( new Float32Array( 16 ).fill( 1 ), 16 ),
	} );
	expect( [ ...shares.data ] ).toEqual(
		Array( 64 ).fill( expect.closeTo( 1, 4 ) )
	);
} );

test( 'with unsigned weights, the judge agrees with PyTorch', async () => {
	const { read } = await loadClassifier(
		await prepared( 'faithfulness' ),
		'cpu'
	);
	await expectReading( read, pairs[ 0 ], TOLERANCE.int8 );
} );

test( 'with unsigned weights, the generator agrees with PyTorch', async () => {
	const generate = await loadGenerator(
		await prepared( 'generator-en' ),
		'cpu'
	);
	await expectDraft( generate, prompts[ 0 ], TOLERANCE.int8 );
} );
