#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../contract/failure.ts';
import { version } from '../settings.ts';
import { EXIT } from './batch.ts';
import { register as audit } from './commands/audit.ts';
import { register as batch } from './commands/batch.ts';
import { register as doctor } from './commands/doctor.ts';
import { register as fetch } from './commands/fetch.ts';
import { register as house } from './commands/house.ts';
import { register as installCuda } from './commands/install-cuda.ts';
import { register as serve } from './commands/serve.ts';
import { register as train } from './commands/train.ts';

const program = new Command( 'honest-headlines' )
	.description( 'Suggests headlines, and checks them against the article.' )
	.version( version )
	// Status 1 means "flagged", so a usage error must not exit with it.
	.exitOverride( ( { exitCode } ) =>
		process.exit( exitCode && EXIT.failed )
	);

for ( const register of [
	batch,
	audit,
	train,
	house,
	serve,
	fetch,
	installCuda,
	doctor,
] ) {
	register( program );
}

// A reader such as `head` may leave early.
process.stdout.on( 'error', () => process.exit( EXIT.failed ) );

try {
	await program.parseAsync();
} catch ( error ) {
	console.error( `Error: ${ messageOf( error ) }` );
	process.exitCode = EXIT.failed;
}
