import { examineEndpoint } from './endpoint.ts';
import { orProblem, type Finding } from './finding.ts';
import { examineFolders } from './folders.ts';
import { examineHouses } from './houses.ts';
import { examineMemory, examineNode } from './machine.ts';
import { examineModels } from './models.ts';
import { examinePython } from './python.ts';
import { examineServer } from './running-server.ts';
import { examineTokens } from './tokens.ts';
import { examineSettings, examineSpelling } from './variables.ts';

/** Looks at this user's set-up, causes before their effects. `url` is a running server to try as well. */
export async function* examine( url?: string ): AsyncGenerator< Finding > {
	yield examineNode();
	yield examineMemory();
	yield* examineSpelling( process.env );
	const { finding, settings } = examineSettings( process.env );
	yield finding;
	if ( ! settings ) {
		return;
	}
	yield* examineFolders( settings );
	const { findings, token } = examineTokens( settings );
	yield* findings;
	yield* examineModels( settings );
	yield* examineHouses( settings.dataFolder );
	yield orProblem( 'Training', () => examinePython( settings.cacheFolder ) );
	if ( settings.endpoint ) {
		yield examineEndpoint( settings.endpoint );
	}
	if ( url ) {
		yield examineServer( url, token );
	}
}
