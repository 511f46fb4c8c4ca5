import distance from 'damerau-levenshtein';
import { messageOf } from '../contract/failure.ts';
import { precisionOn } from '../runtime/precision.ts';
import { readSettings, type Settings } from '../settings.ts';
import { ok, problem, warning, type Finding } from './finding.ts';

const PREFIX = 'HONEST_HEADLINES_';
const KNOWN = [
	...'CACHE CONFIG DATA DEVICE HOSTS HUB PRECISION PYTHON TOKEN TRAINING_TOKEN WORKERS'.split(
		' '
	),
	...[ 'KEY', 'MODEL', 'TIMEOUT', 'URL' ].map(
		( part ) => `ENDPOINT_${ part }`
	),
].map( ( name ) => PREFIX + name );

/** Only a near miss counts: the demo and the tests have variables with the same prefix. */
function meantBy( name: string ): string | undefined {
	return KNOWN.includes( name )
		? undefined
		: KNOWN.find(
				( known ) => distance( name.toUpperCase(), known ).steps <= 1
		  );
}

export function examineSpelling( env: NodeJS.ProcessEnv ): Finding[] {
	return Object.keys( env ).flatMap( ( name ) => {
		const meant = meantBy( name );
		return meant && ! env[ meant ]
			? warning(
					'Settings',
					`${ name } is ignored.`,
					`Name it ${ meant }.`
			  )
			: [];
	} );
}

/** There are no settings if the server would refuse them. */
export function examineSettings( env: NodeJS.ProcessEnv ): {
	finding: Finding;
	settings?: Settings;
} {
	try {
		const settings = readSettings( env );
		precisionOn( 'cpu', env );
		const set = KNOWN.filter( ( name ) => env[ name ] );
		return {
			settings,
			finding: ok(
				'Settings',
				set.length ? `${ set.join( ', ' ) }.` : 'The defaults.'
			),
		};
	} catch ( error ) {
		return {
			finding: problem(
				'Settings',
				messageOf( error ),
				'Correct it, and run `doctor` again for the other checks.'
			),
		};
	}
}
