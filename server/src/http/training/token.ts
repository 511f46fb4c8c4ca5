import type { RequestHandler } from 'express';
import { Failure, messageOf } from '../../contract/failure.ts';
import type { Settings } from '../../settings.ts';
import { requireToken, storedToken, tokenOf } from '../token.ts';

/** The token from the environment, or else one generated on first use. It is never the editors'. */
export function trainingTokenOf( settings: Settings ): string {
	const token =
		settings.trainingToken ??
		storedToken( settings.configFolder, 'training-token' );
	if ( token === tokenOf( settings ) ) {
		throw new Error(
			'HONEST_HEADLINES_TRAINING_TOKEN is the same as the editors’ token. Choose another.'
		);
	}
	return token;
}

/** A server that cannot write its config folder still serves the editors. */
export function requireTrainingToken( settings: Settings ): RequestHandler {
	try {
		return requireToken(
			trainingTokenOf( settings ),
			'honest-headlines house token'
		);
	} catch ( error ) {
		if ( settings.trainingToken ) {
			throw error;
		}
		console.error(
			`Training is off, since it has no token: ${ messageOf( error ) }`
		);
		return () => {
			throw new Failure(
				'forbidden',
				'Training is off on this server. Set HONEST_HEADLINES_TRAINING_TOKEN there.'
			);
		};
	}
}
