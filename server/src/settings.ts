import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { provider, type Provider } from './contract/health.ts';
import {
	readEndpointSettings,
	type EndpointSettings,
} from './headlines/endpoint/settings.ts';
import { hostNamesIn } from './host-names.ts';

export interface Settings {
	/** Downloads and prepared models. Safe to delete. */
	cacheFolder: string;
	/** Holds the generated tokens. */
	configFolder: string;
	/** House models and training jobs. Not safe to delete. */
	dataFolder: string;
	/** Where base models come from: an address, or a folder. */
	hub: string;
	device: Provider | 'auto';
	/** The most copies of each model in memory: the default one, and those of houses. */
	workers: number;
	token?: string;
	trainingToken?: string;
	/** The names that the server answers to, besides its own address. */
	hosts: string[];
	/** A larger generator. */
	endpoint?: EndpointSettings;
}

export const { version } = JSON.parse(
	readFileSync( new URL( '../../package.json', import.meta.url ), 'utf8' )
) as { version: string };

function workersOf( text: string ): number {
	if ( ! /^[1-9]\d*$/.test( text ) ) {
		throw new Error(
			`HONEST_HEADLINES_WORKERS is "${ text }". Use a whole number from 1.`
		);
	}
	return Number( text );
}

export function readSettings( env: NodeJS.ProcessEnv = process.env ): Settings {
	const folders = envPaths( 'honest-headlines', { suffix: '' } );
	const device = env.HONEST_HEADLINES_DEVICE || 'auto';
	const devices = [ 'auto', ...provider.options ] as const;
	const known = devices.find( ( name ) => name === device.toLowerCase() );
	if ( ! known ) {
		throw new Error(
			`HONEST_HEADLINES_DEVICE is "${ device }". Use one of: ${ devices.join(
				', '
			) }.`
		);
	}
	return {
		cacheFolder: resolve( env.HONEST_HEADLINES_CACHE || folders.cache ),
		configFolder: resolve( env.HONEST_HEADLINES_CONFIG || folders.config ),
		dataFolder: resolve( env.HONEST_HEADLINES_DATA || folders.data ),
		hub:
			env.HONEST_HEADLINES_HUB ||
			env.HF_ENDPOINT ||
			'https://huggingface.co',
		device: known,
		workers: workersOf( env.HONEST_HEADLINES_WORKERS || '2' ),
		token: env.HONEST_HEADLINES_TOKEN?.trim() || undefined,
		trainingToken: env.HONEST_HEADLINES_TRAINING_TOKEN?.trim() || undefined,
		hosts: hostNamesIn( env.HONEST_HEADLINES_HOSTS ),
		endpoint: readEndpointSettings( env ),
	};
}
