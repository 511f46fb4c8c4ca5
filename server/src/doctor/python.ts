import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { TRAIN_FOLDER, pythonStatus } from '../training/python/environment.ts';
import { ok, warning, type Finding } from './finding.ts';

const SUBJECT = 'Training';
const PATIENCE_MS = 60_000;

// Importing PyTorch would take far longer than reading what is installed.
const LIST_PACKAGES =
	'import importlib.metadata as m, json; print(json.dumps({d.name.lower().replace("_", "-"): d.version for d in m.distributions() if d.name}))';

async function packagesOf(
	python: string
): Promise< Record< string, string > | undefined > {
	try {
		const { stdout } = await promisify( execFile )(
			python,
			[ '-c', LIST_PACKAGES ],
			{ timeout: PATIENCE_MS }
		);
		return z.record( z.string(), z.string() ).parse( JSON.parse( stdout ) );
	} catch {
		return undefined;
	}
}

/** Only training needs Python, so nothing here is worse than a warning. */
export async function examinePython( cacheFolder: string ): Promise< Finding > {
	const { ready, gigabytes, python } = pythonStatus( cacheFolder );
	if ( ! python ) {
		return warning(
			SUBJECT,
			'No Python on the PATH is recent enough.',
			'To train house models, install Python 3.11 or later, with venv.'
		);
	}
	if ( ! ready ) {
		return ok(
			SUBJECT,
			`The first run installs PyTorch (about ${ gigabytes } GB).`
		);
	}
	const installed = await packagesOf( python );
	const isNamed = python === process.env.HONEST_HEADLINES_PYTHON;
	const remedy = isNamed
		? `Name a Python with the packages of ${ join(
				TRAIN_FOLDER,
				'requirements.txt'
		  ) } in HONEST_HEADLINES_PYTHON, or unset that.`
		: `Delete ${ join(
				cacheFolder,
				'training'
		  ) }. The next run installs it again.`;
	if ( ! installed ) {
		return warning(
			SUBJECT,
			`${ python } does not run as Python.`,
			remedy
		);
	}
	const pins = readFileSync(
		join( TRAIN_FOLDER, 'requirements.in' ),
		'utf8'
	).matchAll( /^([\w-]+)==(\S+)/gm );
	const faults = [ ...pins ].flatMap( ( [ , name = '', pin ] ) => {
		// PyTorch's own index marks a build, as in 2.1.0+cpu.
		const version = installed[ name ]?.split( '+' )[ 0 ];
		if ( version === pin ) {
			return [];
		}
		return version
			? `${ name } ${ version } in place of ${ pin }`
			: `no ${ name }`;
	} );
	return faults.length
		? warning(
				SUBJECT,
				`${ python } has ${ faults.join( ', ' ) }.`,
				remedy
		  )
		: ok( SUBJECT, `${ python } has the packages.` );
}
