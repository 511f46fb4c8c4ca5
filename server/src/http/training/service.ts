import type { Router } from 'express';
import type { Engine } from '../../check/engine.ts';
import { messageOf } from '../../contract/failure.ts';
import { Houses } from '../../house/houses.ts';
import { Runner } from '../../house/jobs/runner.ts';
import { sweep } from '../../house/sweep.ts';
import { Previews } from '../../house/uploads/previews.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Settings } from '../../settings.ts';
import { trainingRouter } from './router.ts';
import { requireTrainingToken } from './token.ts';

const SWEEP_MS = 3_600_000;

export interface HouseService {
	engineFor: ( site?: string ) => Engine;
	router: Router;
	/** Leaves a running job to be resumed. */
	close: () => Promise< void >;
}

interface Options {
	/** A house folder for the sites that have no live model of their own. */
	model?: string;
	/** The command line that trains. */
	trainer?: string[];
}

/** The house models of a server, and the routes that train and promote them. It resumes a job that was cut off. */
export function openHouses(
	runtime: Runtime,
	settings: Settings,
	{ model, trainer }: Options = {}
): HouseService {
	const requireToken = requireTrainingToken( settings );
	const houses = new Houses( runtime, settings, model );
	const runner = new Runner( settings, trainer );
	const previews = new Previews();
	const sweeper = setInterval( () => sweep( settings ), SWEEP_MS ).unref();
	const sweeping = sweep( settings );
	const complaints = new Set< string >();
	return {
		// Editors are still served when a live model is damaged, and each answer names what made it.
		engineFor( site ) {
			try {
				return houses.engineFor( site );
			} catch ( error ) {
				const complaint = `A live house model cannot be opened, so ${
					houses.fallback.name
				} answers in its place. ${ messageOf( error ) }`;
				if ( ! complaints.has( complaint ) ) {
					complaints.add( complaint );
					console.error( complaint );
				}
				return houses.fallback;
			}
		},
		router: trainingRouter( { houses, runner, previews }, requireToken ),
		async close() {
			clearInterval( sweeper );
			await Promise.all( [ runner.close(), previews.close(), sweeping ] );
		},
	};
}
